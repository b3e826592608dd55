import { itemAt, seatsIn } from "@dice-night/engine";
import { dicen, playsAtOnce } from "@dice-night/engine/dicen";
import { Box } from "../../ui/dice/box.tsx";
import { useMedia } from "../../ui/hooks.ts";
import { PlayArea } from "../../ui/layout/play-area.tsx";
import type { Players } from "../kit/game-ui.ts";
import { namedSides } from "../kit/sides.ts";
import { Spotlight, seatInLight } from "../kit/spotlight.tsx";
import { Headline, Ranking, Wall } from "./party.tsx";
import { isParty } from "./ranking.ts";
import { SeatPanel } from "./seat-panel.tsx";
import { seatsOf, TeamScore } from "./seats.tsx";
import { flipsOf, shownPosition } from "./shown.ts";
import { stakesOf } from "./stakes.ts";
import { Tray } from "./tray.tsx";
import type { DicenTableProps } from "./types.ts";
import "./gallery.css";

const halvesOf = (players: Players): Players[] =>
  [players.slice(0, Math.ceil(players.length / 2)), players.slice(Math.ceil(players.length / 2))].filter(
    ({ length }) => length > 0,
  );

/** The table of a TV, a watcher or a replay. */
export function Gallery(props: DicenTableProps) {
  const { scene, players, remarks, footer } = props;
  const isWide = useMedia("(orientation: landscape)");
  const isLow = useMedia("(max-height: 480px)");
  const position = shownPosition(scene);
  const atOnce = playsAtOnce(position.rules);
  const twoEach = position.boards.length > players.length;
  const isBetweenRounds = position.toMove === 0;
  const seatOf = seatsOf(props, position);
  const roller = atOnce || isBetweenRounds ? undefined : seatInLight(scene, seatsIn(position.toMove)[0]);

  const headline =
    roller === undefined ? (
      <Headline scene={scene} position={position} players={players} />
    ) : (
      <Spotlight player={itemAt(players, roller)} stakes={stakesOf(position, roller, players, props.playMs())} />
    );
  const box = (
    <Box>
      <Tray {...props} chooser={undefined} flips={flipsOf(position, roller)} />
    </Box>
  );

  if (isParty(position)) {
    const length = isWide && !isLow ? (atOnce ? 8 : 4) : atOnce ? 3 : 0;
    return (
      <PlayArea
        looks={["dicen gallery party", !atOnce && "one-roller"]}
        overview={
          <Wall count={players.length} twoEach={twoEach}>
            {players.map((player) => (
              <SeatPanel key={player.seat} {...seatOf(player)} isBrief />
            ))}
          </Wall>
        }
        spotlight={
          <>
            {headline}
            {length > 0 && <Ranking position={position} players={players} length={length} />}
          </>
        }
        remarks={!atOnce && remarks}
        actions={footer}
      >
        {!atOnce && box}
      </PlayArea>
    );
  }

  const teams = namedSides(dicen.setup(position.rules), players).filter(({ team }) => team !== undefined);
  const wings = teams.length > 0 ? teams.map(({ members }) => members) : halvesOf(players);
  return (
    <PlayArea
      looks={["dicen gallery few", twoEach && "two-each", players.length === 1 && "alone", atOnce && "at-once"]}
      overview={wings.map((members, wing) => (
        <div key={wing} class="wing">
          {teams[wing] && <TeamScore position={position} side={teams[wing]} />}
          {members.map((player) => (
            <SeatPanel key={player.seat} {...seatOf(player)} />
          ))}
        </div>
      ))}
      spotlight={
        <>
          {headline}
          {isBetweenRounds && isWide && players.length > 1 && (
            <Ranking position={position} players={players} length={4} />
          )}
        </>
      }
      remarks={remarks}
      actions={footer}
    >
      {box}
    </PlayArea>
  );
}
