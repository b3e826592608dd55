import { type Dice, isTimed, itemAt, type Seat } from "@dice-night/engine";
import {
  type DicenPosition,
  dicen,
  freshBoard,
  openTiles,
  ownBoards,
  type Side,
  sideOf,
} from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import { useTicks } from "../../ui/hooks.ts";
import { memo } from "../../ui/memo.tsx";
import { noteOn, PlayerTag, TurnClock } from "../../ui/players/player-tag.tsx";
import type { Contestant } from "../kit/game-ui.ts";
import type { Picked } from "../kit/use-pick.ts";
import { Board, type BoardInput } from "./board.tsx";
import { figuresOf, progressOf } from "./figures.ts";
import { flipsWith, markedOn, marksOf } from "./picking.ts";
import { hasTeams } from "./ranking.ts";
import { flipsOf } from "./shown.ts";
import "./seat-panel.css";

function Ticking({ side, playMs }: { side: Side; playMs(): number }) {
  useTicks(100);
  return (
    <span class="figure stopwatch" role="timer">
      {text.format.seconds(side.firstRollAt === null ? 0 : Math.max(0, playMs() - side.firstRollAt))}
    </span>
  );
}

/** A side's time, while it runs in a race against the clock. */
export function Stopwatch({ position, seat, playMs }: { position: DicenPosition; seat: Seat; playMs(): number }) {
  const side = sideOf(position, seat);
  return isTimed(dicen.setup(position.rules)) && side.status === "in" && <Ticking side={side} playMs={playMs} />;
}

export interface SeatProps {
  position: DicenPosition;
  player: Contestant;
  /** Whoever of its side has tiles to choose, their pick, and the coach's. */
  chooser: Seat | undefined;
  pick: Picked;
  advised: Picked;
  leads: boolean;
  /** The screen shows its turn. */
  isUp: boolean;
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
  const { position, player, chooser, leads, isUp, lastRoll, isBrief, playMs } = props;
  const { seat, deadline } = player;
  const side = sideOf(position, seat);
  const waitingDice = chooser === seat && !isTimed(dicen.setup(position.rules)) ? side.pending?.dice : undefined;
  const dice = isBrief ? waitingDice : lastRoll;
  // A team's figures stand over both its boards.
  const isWholeSide = !hasTeams(position.rules);
  const note = isBrief ? progressOf(position, seat, true) : noteOn(player, isWholeSide && figuresOf(position, seat));
  return (
    <div class={`seat-card seat-panel ${side.status}`} aria-current={isUp}>
      <PlayerTag player={player} leads={isWholeSide && leads}>
        {isWholeSide && dice && <DiceRow dice={dice} />}
        <span class="player-note">{note}</span>
        {isWholeSide && <Stopwatch position={position} seat={seat} playMs={playMs} />}
        {deadline && <TurnClock deadline={deadline} playMs={playMs} />}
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
  return [sideOf(position, seat), own, openTiles(position, seat), position.sheet];
});
