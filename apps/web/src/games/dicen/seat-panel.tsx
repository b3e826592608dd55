import { type Dice, hasSeat, isTimed, itemAt, type Seat, sum } from "@dice-night/engine";
import { type DicenPosition, dicen, freshBoard, ownBoards, type Side, sideOf, tileSum } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import { useTicks } from "../../ui/hooks.ts";
import { memo } from "../../ui/memo.tsx";
import { noteOn, PlayerTag, TurnClock } from "../../ui/players/player-tag.tsx";
import { TeamIcon } from "../../ui/players/team.tsx";
import type { Contestant } from "../kit/game-ui.ts";
import type { Picked } from "../kit/use-pick.ts";
import { Board, type BoardInput } from "./board.tsx";
import { flipsWith, markedOn, marksOf } from "./picking.ts";
import { flipsOf } from "./shown.ts";
import { standing } from "./story.ts";
import { totalNote } from "./totals.ts";
import "./seat-panel.css";

function Ticking({ side, playMs }: { side: Side; playMs(): number }) {
  useTicks(100);
  return (
    <span class="figure stopwatch" role="timer">
      {text.format.seconds(side.firstRollAt === null ? 0 : Math.max(0, playMs() - side.firstRollAt))}
    </span>
  );
}

/** The clocks that run for a player. */
export function Clocks({ position, player, playMs }: Pick<SeatProps, "position" | "player" | "playMs">) {
  const side = sideOf(position, player.seat);
  return (
    <>
      {isTimed(dicen.setup(position.rules)) && side.status === "in" && <Ticking side={side} playMs={playMs} />}
      {player.deadline && <TurnClock deadline={player.deadline} playMs={playMs} />}
    </>
  );
}

/** How a player's round stands. */
export function progressOf(position: DicenPosition, seat: Seat, isBrief = false): string | undefined {
  const side = sideOf(position, seat);
  const { unit } = dicen.setup(position.rules);
  const left = sum(ownBoards(position.rules, seat).map((board) => tileSum(itemAt(position.boards, board))));
  const inPoints = isBrief ? text.format.number(left) : text.dicen.left(left);
  return (
    standing(position, side, isBrief) ?? { throws: text.dicen.throws(side.throws), points: inPoints }[unit as string]
  );
}

export interface SeatProps {
  position: DicenPosition;
  player: Contestant;
  /** Whoever of its side has tiles to choose, their pick, and the coach's. */
  chooser: Seat | undefined;
  pick: Picked;
  advised: Picked;
  leads: boolean;
  lastRoll: Dice | undefined;
  /** One of many: it shows its dice only while they wait to be played, and no total. */
  isBrief: boolean;
  playMs(): number;
}

export function Boards(props: SeatProps & { inputOf?(board: number): BoardInput }) {
  const { position, player, chooser, pick, advised, isBrief, inputOf } = props;
  const own = ownBoards(position.rules, player.seat);
  const choices = isBrief ? [] : flipsOf(position, chooser);
  const flips = choices.some(({ tiles }) => tiles.some(([board]) => own.includes(board))) ? choices : [];
  const playable = flips.flatMap(marksOf);
  const fitting = flipsWith(flips, pick).flatMap(marksOf);
  return own.map((board, index) => (
    <Board
      key={board}
      tiles={freshBoard(position.rules)}
      open={itemAt(position.boards, board)}
      label={text.dicen.boardOf(player, own.length > 1 ? index : null)}
      picked={chooser === undefined ? 0 : markedOn(board, pick)}
      choice={flips.length > 0 ? { playable: markedOn(board, playable), fitting: markedOn(board, fitting) } : undefined}
      advised={markedOn(board, advised)}
      input={inputOf?.(board)}
      isFlat={isBrief}
    />
  ));
}

function Panel(props: SeatProps) {
  const { position, player, chooser, leads, lastRoll, isBrief } = props;
  const { seat } = player;
  const side = sideOf(position, seat);
  const progress = progressOf(position, seat, isBrief);
  const waitingDice = chooser === seat && !isTimed(dicen.setup(position.rules)) ? side.pending?.dice : undefined;
  const dice = isBrief ? waitingDice : lastRoll;
  return (
    <div class={`seat-card seat-panel ${side.status}`} aria-current={hasSeat(position.toMove, seat)}>
      <PlayerTag player={player} leads={leads}>
        {position.rules.format === "twoVsTwo" && <TeamIcon team={seat % 2} />}
        {dice && <DiceRow dice={dice} />}
        <span class="player-note">{isBrief ? progress : noteOn(player, progress, totalNote(position, seat))}</span>
        <Clocks {...props} />
      </PlayerTag>
      <div class="boards">
        <Boards {...props} />
      </div>
    </div>
  );
}

/** Of the position, a panel shows only its own side. So of thirty panels, a move draws one. */
export const SeatPanel = memo(Panel, ({ position, playMs: _playMs, ...own }) => {
  const { seat } = own.player;
  const tiles = ownBoards(position.rules, seat).map((board) => position.boards[board]);
  return [sideOf(position, seat), own, tiles, hasSeat(position.toMove, seat), position.sheet];
});
