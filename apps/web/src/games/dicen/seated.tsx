import { hasSeat, itemAt } from "@dice-night/engine";
import { ownBoards, playsAtOnce, sideOf, type Tile } from "@dice-night/engine/dicen";
import { isSettled } from "../../show/scene.ts";
import { Box } from "../../ui/dice/box.tsx";
import { PlayArea } from "../../ui/layout/play-area.tsx";
import { useHandler } from "../../ui/memo.tsx";
import { teamPaint } from "../../ui/players/team.tsx";
import { isPlayedByBot } from "../kit/game-ui.ts";
import { usePick } from "../kit/use-pick.ts";
import { Actions } from "./actions.tsx";
import type { BoardInput } from "./board.tsx";
import { Hand } from "./hand.tsx";
import { completedBy, flipMeant, markedOn, markOf, marksOf, toggleTile } from "./picking.ts";
import { Rim } from "./rim.tsx";
import { isLookingOn, Rivals } from "./rivals.tsx";
import { RoundCard } from "./round-card.tsx";
import type { SeatProps } from "./seat-panel.tsx";
import { seatsOf } from "./seats.ts";
import { chooserOf, flipsOf, seatsUp, shownPosition } from "./shown.ts";
import { stakesOf } from "./stakes.ts";
import { namedSide } from "./story.ts";
import { moveSuggested, Suggest } from "./suggestions.tsx";
import { Tray } from "./tray.tsx";
import type { DicenTableProps } from "./types.ts";

/** The table of someone who plays at it. */
export function SeatedTable(props: DicenTableProps & Required<Pick<DicenTableProps, "controls">>) {
  const { scene, players, hints, controls } = props;
  const position = shownPosition(scene);
  const { rules } = position;
  const own = controls.seat;
  const side = namedSide(position, own, players);
  const partner = side.members.find(({ seat }) => seat !== own);
  const isPartnersMove = partner && hasSeat(position.toMove, partner.seat) && !isPlayedByBot(partner);
  const choosing = chooserOf(position, own);
  const chooser = choosing === undefined || isPlayedByBot(players[choosing]) ? undefined : choosing;
  const flips = flipsOf(position, chooser);

  const occasion = `${position.round} ${own} ${sideOf(position, own).throws} ${choosing}`;
  const [pick, setPick] = usePick(occasion, isPartnersMove ? controls.hint : controls.pick);
  const pointed = new Map(hints);
  if (isPartnersMove) pointed.set(own, pick);
  const suggested = partner && moveSuggested(controls.legal, hints?.get(partner.seat));

  const meant = chooser === own ? flipMeant(flips, pick) : undefined;
  const seatOf = seatsOf(props, position);
  const seats = [...(partner ? [partner] : []), itemAt(players, own)]
    .map(seatOf)
    .map((seat) => (seat.chooser === own ? { ...seat, pick } : seat));
  const boardsOf = ({ player }: SeatProps) => ownBoards(rules, player.seat);
  const isTouched = (board: number) => flips.some(({ tiles }) => tiles.some(([on]) => on === board));
  const inReach = flips.length > 0 ? seats.filter((seat) => boardsOf(seat).some(isTouched)) : seats.slice(-1);
  const boardsInReach = inReach.flatMap(boardsOf);

  const onTap = useHandler((tile: Tile) => {
    const next = toggleTile(flips, pick, markOf(tile));
    if (next === pick) return;
    const completed = controls.closesAtOnce && controls.legal.length > 0 && completedBy(flips, next);
    if (completed) controls.play(completed);
    else setPick(next);
  });
  const inputOf = (board: number): BoardInput => ({
    board,
    isOn: chooser !== undefined,
    hasPips: controls.isAssisted,
    implied: meant?.type === "close" ? markedOn(board, marksOf(meant)) : 0,
    isSecond: boardsInReach.indexOf(board) > 0,
    pointers: players
      .filter(({ seat }) => pointed.has(seat))
      .map(({ seat, mascot }) => ({ mascot, tiles: markedOn(board, pointed.get(seat) ?? []) })),
    onTap,
  });

  const up = seatsUp(scene, position);
  const roller = playsAtOnce(rules) ? undefined : up[0];
  const stakes = controls.isPuzzle ? undefined : stakesOf(position, own, players, props.playMs());
  const actions = (
    <Actions
      position={position}
      controls={controls}
      pick={pick}
      advised={props.advised}
      suggestion={suggested && partner && { intent: suggested, by: partner }}
    />
  );

  return (
    <PlayArea
      looks={[
        "dicen seated",
        isLookingOn(position, own) && "looking-on",
        position.boards.length > players.length && "two-each",
        boardsInReach.length > 1 && "full-hand",
        playsAtOnce(rules) && "at-once",
      ]}
      overview={<Rivals position={position} players={players} own={own} roller={roller} seatOf={seatOf} />}
      remarks={
        <>
          {isPartnersMove && isSettled(scene) && (
            <Suggest position={position} partner={partner.seat} pick={pick} onPick={setPick} />
          )}
          {props.remarks}
        </>
      }
      actions={props.footer ?? actions}
    >
      <Box
        paint={teamPaint(side.team)}
        rim={<Rim {...seatOf(itemAt(players, own))} side={side} stakes={stakes} />}
        hand={<Hand seats={seats} inReach={inReach} inputOf={inputOf} />}
        isLit={up.includes(own) && players.length > 1}
      >
        <Tray {...props} />
      </Box>
      <RoundCard scene={scene} players={players} own={own} />
    </PlayArea>
  );
}
