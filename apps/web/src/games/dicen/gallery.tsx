import { itemAt } from "@dice-night/engine";
import { dicen, playsAtOnce } from "@dice-night/engine/dicen";
import { Box } from "../../ui/dice/box.tsx";
import { useMedia } from "../../ui/hooks.ts";
import { PlayArea } from "../../ui/layout/play-area.tsx";
import type { Players } from "../kit/game-ui.ts";
import { namedSides } from "../kit/sides.ts";
import { Spotlight } from "../kit/spotlight.tsx";
import { Headline, Ranking, Wall } from "./party.tsx";
import { hasTeams, isParty } from "./ranking.ts";
import { RoundCard } from "./round-card.tsx";
import { SeatPanel } from "./seat-panel.tsx";
import { seatsOf } from "./seats.ts";
import { seatsUp, shownPosition } from "./shown.ts";
import { stakesOf } from "./stakes.ts";
import { TeamPanel } from "./team-panel.tsx";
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
  const seatOf = seatsOf(props, position);
  const roller = atOnce ? undefined : seatsUp(scene, position)[0];

  const headline =
    roller === undefined ? (
      <Headline scene={scene} position={position} players={players} />
    ) : (
      <Spotlight player={itemAt(players, roller)} stakes={stakesOf(position, roller, players, props.playMs())}>
        {props.tally}
      </Spotlight>
    );
  const box = (
    <Box>
      <Tray {...props} />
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
        remarks={remarks}
        actions={footer}
      >
        {!atOnce && box}
      </PlayArea>
    );
  }

  const wings = hasTeams(position.rules)
    ? namedSides(dicen.setup(position.rules), players).map((side) => (
        <TeamPanel key={side.team} side={side} seatOf={seatOf} />
      ))
    : halvesOf(players).map((half) => half.map((player) => <SeatPanel key={player.seat} {...seatOf(player)} />));
  return (
    <PlayArea
      looks={["dicen gallery few", twoEach && "two-each", players.length === 1 && "alone", atOnce && "at-once"]}
      overview={wings.map((panels, wing) => (
        <div key={wing} class="wing">
          {panels}
        </div>
      ))}
      spotlight={headline}
      remarks={remarks}
      actions={footer}
    >
      {box}
      <RoundCard scene={scene} players={players} />
    </PlayArea>
  );
}
