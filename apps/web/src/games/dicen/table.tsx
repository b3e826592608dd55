import { itemAt, legalIntents, type Seat, seatsIn } from "@dice-night/engine";
import { type DicenPosition, dicen, flipTiles, freshBoard, ownBoards, sideOf } from "@dice-night/engine/dicen";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { PlayArea } from "../../ui/play-area.tsx";
import { Avatar } from "../../ui/player-tag.tsx";
import type { Contestant } from "../game-ui.ts";
import { type Picked, usePick } from "../use-pick.ts";
import { Actions } from "./actions.tsx";
import { Board, type TileLook } from "./board.tsx";
import { type Flip, flipsWith, isFlip, markOf, toggleTile } from "./picking.ts";
import { SeatPanel, TeamScores } from "./seat-panel.tsx";
import { Tray } from "./tray.tsx";
import type { DicenScene, DicenTableProps } from "./types.ts";
import "./table.css";

/** The move that ends a round also deals the next, but the finished boards stay up while it sinks in. */
export function shownPosition({ position, steps, lingering }: DicenScene): DicenPosition {
  const ended = lingering && eventOf(steps.at(-1), "roundOver");
  if (!ended) return position;
  return {
    ...position,
    toMove: 0,
    round: ended.round,
    boards: ended.boards,
    sides: itemAt(position.sheet, ended.round - 1),
  };
}

function lookOf(flips: readonly Flip[], pick: Picked, mark: number): TileLook | undefined {
  if (flips.length === 0) return undefined;
  if (pick.includes(mark)) return "picked";
  if (flipsWith(flips, [...pick, mark]).length > 0) return "fits";
  return flipsWith(flips, [mark]).length > 0 ? "other" : "idle";
}

export function DicenTable(props: DicenTableProps) {
  const { scene, players, picks, hints, controls, playMs } = props;
  const position = shownPosition(scene);
  const { rules } = position;
  const flipsOf = (seat: Seat) => legalIntents(dicen, position, seat).filter(isFlip);
  const allies = controls ? sideOf(position, controls.seat).seats : [];
  const choosers = seatsIn(position.toMove).filter((seat) => flipsOf(seat).length > 0);
  const isPlayedByBot = (seat: Seat) => ["bot", "standIn"].includes(players[seat]?.presence ?? "");
  const chooser = choosers.find((seat) => allies.includes(seat) && !isPlayedByBot(seat));
  const ownFlips = chooser === undefined ? [] : flipsOf(chooser);
  const isOwnChoice = chooser === controls?.seat;

  const occasion = `${position.round} ${controls?.seat} ${controls && sideOf(position, controls.seat).throws}`;
  const [pick, setPick] = usePick(occasion, (marks) => (isOwnChoice ? controls?.pick(marks) : controls?.hint(marks)));
  const pickOf = (seat: Seat): Picked => (seat === controls?.seat ? pick : (picks.get(seat) ?? []));
  const pointed = new Map(hints);
  if (controls && chooser !== undefined && !isOwnChoice) pointed.set(controls.seat, pick);

  const sent = controls?.sent;
  const boards = sent && isFlip(sent) ? flipTiles(position.boards, sent.tiles) : position.boards;
  const touches = (flips: readonly Flip[], board: number) =>
    flips.some(({ tiles }) => tiles.some(([on]) => on === board));
  const isInHand = ({ seat }: Contestant) =>
    ownFlips.length > 0 ? ownBoards(rules, seat).some((board) => touches(ownFlips, board)) : seat === controls?.seat;
  const hand = players.filter(isInHand);
  // Rivals come first, so that a team's boards lie together.
  const isAlly = ({ seat }: Contestant) => Number(allies.includes(seat));
  const others = players.filter((player) => !hand.includes(player)).sort((a, b) => isAlly(a) - isAlly(b));
  const handBoards = hand.flatMap(({ seat }) => ownBoards(rules, seat));

  function inputOf(board: number) {
    const pointerAt = (tile: number) => players.find(({ seat }) => pointed.get(seat)?.includes(markOf([board, tile])));
    return {
      isOn: chooser !== undefined,
      keyOf: (tile: number) => `${handBoards.indexOf(board) > 0 ? "Shift+" : ""}${tile % 10}`,
      badgeOf(tile: number) {
        const pointer = pointerAt(tile);
        return pointer && <Avatar {...pointer} />;
      },
      onTap(tile: number) {
        const next = toggleTile(ownFlips, pick, markOf([board, tile]));
        if (next !== pick && !sent) setPick(next);
      },
    };
  }

  function panel(player: Contestant) {
    const own = ownBoards(rules, player.seat);
    const mover = choosers.find((seat) => own.some((board) => touches(flipsOf(seat), board)));
    const flips = mover === undefined || (sent && mover === sent.seat) ? [] : flipsOf(mover);
    const isPartner = player.seat !== controls?.seat && allies.includes(player.seat);
    return (
      <SeatPanel key={player.seat} position={position} player={player} isPartner={isPartner} playMs={playMs}>
        {own.map((board, index) => (
          <Board
            key={board}
            tiles={freshBoard(rules)}
            open={itemAt(boards, board)}
            label={text.dicen.boardOf(player.name, own.length > 1 ? index : null)}
            lookOf={(tile) => lookOf(flips, mover === undefined ? [] : pickOf(mover), markOf([board, tile]))}
            input={hand.includes(player) ? inputOf(board) : undefined}
          />
        ))}
      </SeatPanel>
    );
  }

  const looks = [
    "dicen",
    controls ? "seated" : "gallery",
    boards.length > (controls ? 2 : 4) && "crowded",
    boards.length > players.length && "two-each",
    handBoards.length > 1 && "full-hand",
    others.length > 1 && "several",
  ];
  return (
    <PlayArea
      class={looks.filter(Boolean).join(" ")}
      overview={
        <>
          <TeamScores position={position} />
          {others.map(panel)}
        </>
      }
      tray={
        <Tray
          {...props}
          chooser={chooser}
          flips={controls && chooser !== undefined ? ownFlips : choosers.flatMap(flipsOf)}
        />
      }
      hand={hand.length > 0 && hand.map(panel)}
      coach={props.coach}
      actions={props.footer ?? (controls && <Actions position={position} controls={controls} pick={pick} />)}
    />
  );
}
