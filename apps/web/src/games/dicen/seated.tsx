import { hasSeat, itemAt, seatsIn } from "@dice-night/engine";
import { dicen, ownBoards, playsAtOnce, sideOf, type Tile } from "@dice-night/engine/dicen";
import type { ComponentChildren } from "preact";
import { text } from "../../text/index.ts";
import { Box } from "../../ui/dice/box.tsx";
import { PlayArea } from "../../ui/layout/play-area.tsx";
import { useHandler } from "../../ui/memo.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { type Contestant, isPlayedByBot } from "../kit/game-ui.ts";
import { briefly, namedSides } from "../kit/sides.ts";
import { seatInLight } from "../kit/spotlight.tsx";
import { usePick } from "../kit/use-pick.ts";
import { Actions } from "./actions.tsx";
import type { BoardInput } from "./board.tsx";
import { PlaceLine, Ranking, Wall } from "./party.tsx";
import { completedBy, markedOn, markOf, toggleTile } from "./picking.ts";
import { isParty, rivalsOf } from "./ranking.ts";
import { Rim } from "./rim.tsx";
import { Boards, SeatPanel, type SeatProps } from "./seat-panel.tsx";
import { seatsOf, TeamScore } from "./seats.tsx";
import { chooserOf, flipsOf, shownPosition } from "./shown.ts";
import { stakesOf } from "./stakes.ts";
import { Tray } from "./tray.tsx";
import type { DicenTableProps } from "./types.ts";

/** Of those still in, a player who is out sees this many. */
const WATCHED_WHEN_OUT = 12;

/** The table of someone who plays at it. */
export function SeatedTable(props: DicenTableProps & Required<Pick<DicenTableProps, "controls">>) {
  const { scene, players, hints, controls } = props;
  const position = shownPosition(scene);
  const { rules } = position;
  const ownSide = sideOf(position, controls.seat);
  const choosing = chooserOf(position, controls.seat);
  const chooser = choosing === undefined || isPlayedByBot(players[choosing]) ? undefined : choosing;
  const ownFlips = flipsOf(position, chooser);
  const isOwnChoice = chooser === controls.seat;

  const occasion = `${position.round} ${controls.seat} ${ownSide.throws}`;
  const [pick, setPick] = usePick(occasion, isOwnChoice ? controls.pick : controls.hint);
  const pointed = new Map(hints);
  if (chooser !== undefined && !isOwnChoice) pointed.set(controls.seat, pick);

  const isTouched = (board: number) => ownFlips.some(({ tiles }) => tiles.some(([on]) => on === board));
  const hand = players.filter(({ seat }) =>
    ownFlips.length > 0 ? ownBoards(rules, seat).some(isTouched) : seat === controls.seat,
  );
  const handBoards = hand.flatMap(({ seat }) => ownBoards(rules, seat));

  const onTap = useHandler((tile: Tile) => {
    const next = toggleTile(ownFlips, pick, markOf(tile));
    if (next === pick) return;
    const completed = controls.closesAtOnce && controls.legal.length > 0 && completedBy(ownFlips, next);
    if (completed) controls.play(completed);
    else setPick(next);
  });
  const inputOf = (board: number): BoardInput => ({
    board,
    isOn: chooser !== undefined,
    hasPips: controls.isAssisted,
    isSecond: handBoards.indexOf(board) > 0,
    pointers: players
      .filter(({ seat }) => pointed.has(seat))
      .map(({ seat, mascot }) => ({ mascot, tiles: markedOn(board, pointed.get(seat) ?? []) })),
    onTap,
  });

  const asSeenByAll = seatsOf(props, position);
  function seatOf(player: Contestant): SeatProps {
    const seat = asSeenByAll(player);
    return seat.chooser === controls.seat ? { ...seat, pick } : seat;
  }

  const party = isParty(position);
  const isLookingOn = party && playsAtOnce(rules) && ownSide.status !== "in";
  const isBetweenRounds = party && position.toMove === 0;
  // Rivals come first, so that a team's boards lie together.
  const isAlly = ({ seat }: Contestant) => Number(ownSide.seats.includes(seat));
  const others = players.filter((player) => !hand.includes(player)).sort((a, b) => isAlly(a) - isAlly(b));
  const roller = playsAtOnce(rules) ? undefined : seatInLight(scene, seatsIn(position.toMove)[0]);
  const twoEach = position.boards.length > players.length;
  const room = twoEach && party ? 2 : 3;

  function overview(): ComponentChildren {
    if (isBetweenRounds) return <Ranking position={position} players={players} own={controls.seat} length={6} />;
    if (isLookingOn) {
      const stillIn = others.filter(({ seat }) => players.length <= 4 || sideOf(position, seat).status === "in");
      const watched = stillIn.slice(0, WATCHED_WHEN_OUT);
      return (
        <Wall count={Math.max(4, watched.length)} twoEach={twoEach}>
          {watched.map((player) => (
            <SeatPanel key={player.seat} {...seatOf(player)} isBrief />
          ))}
        </Wall>
      );
    }
    const nearest = () => rivalsOf(position, controls.seat, roller).map((seat) => itemAt(players, seat));
    return (others.length > room ? nearest().slice(0, room) : others).map((player) => (
      <SeatPanel key={player.seat} {...seatOf(player)} />
    ));
  }

  const teams = namedSides(dicen.setup(rules), players).filter(({ team }) => team !== undefined);
  const flips = chooser === undefined ? flipsOf(position, roller) : ownFlips;
  const stakes = controls.isPuzzle ? undefined : stakesOf(position, controls.seat, players, props.playMs());
  const inHand = hand.map((player) => (
    <div key={player.seat} class={`boards ${sideOf(position, player.seat).status}`}>
      {(hand.length > 1 || player.seat !== controls.seat) && (
        <p
          class={`seat-card player-tag ${player.seat === controls.seat ? "own-board" : ""}`}
          aria-current={player.seat !== controls.seat && player.seat === chooser}
        >
          <Avatar mascot={player.mascot} />
          <span class="clip">{text.dicen.boardOf(briefly(player), null)}</span>
        </p>
      )}
      <Boards {...seatOf(player)} inputOf={inputOf} />
    </div>
  ));

  return (
    <PlayArea
      looks={[
        "dicen seated",
        (isLookingOn || isBetweenRounds) && "looking-on",
        twoEach && "two-each",
        handBoards.length > 1 && "full-hand",
        playsAtOnce(rules) && "at-once",
      ]}
      overview={
        <>
          {teams.length > 0 ? (
            <div class="team-scores">
              {teams.map((side) => (
                <TeamScore key={side.team} position={position} side={side} />
              ))}
            </div>
          ) : (
            party && <PlaceLine position={position} own={controls.seat} />
          )}
          {overview()}
        </>
      }
      remarks={props.remarks}
      actions={props.footer ?? <Actions position={position} controls={controls} pick={pick} advised={props.advised} />}
    >
      <Box
        rim={<Rim {...seatOf(itemAt(players, controls.seat))} stakes={stakes} />}
        hand={inHand}
        isLit={hasSeat(position.toMove, controls.seat) && players.length > 1}
      >
        <Tray {...props} chooser={chooser} flips={flips} />
      </Box>
    </PlayArea>
  );
}
