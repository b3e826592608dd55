import {
  aboutMove,
  type Dice,
  type DiceSource,
  type Game,
  hasSeat,
  type Intent,
  isOver,
  isTimed,
  itemAt,
  MAX_RECORD_MOVES,
  type Position,
  play,
  type RecordedMove,
  replay,
  replayMove,
  rollFromSeed,
  type Seat,
  type SeatSet,
  type Setup,
  type Step,
  seatsIn,
} from "@dice-night/engine";
import type { Chance, Time } from "../ports.ts";
import { Countdown } from "../time/countdown.ts";
import { PlayClock } from "../time/play-clock.ts";
import {
  diceSourceOf,
  type LoadedGame,
  publicRecord,
  type SeatTally,
  type Snapshot,
  type StoredGame,
} from "./stored-game.ts";

/** No load folds more moves than this, where the journal keeps snapshots. */
const SNAPSHOT_EVERY = 100;

const FRESH_TALLY: SeatTally = { moves: 0, dice: [], movedAt: 0, dueSince: 0 };

/** A move that is yet to be checked and rolled. */
export interface Play extends Pick<RecordedMove, "by"> {
  readonly intent: Intent;
}

/** A table's current or latest game, folded from its moves. Those stay in the store, so a long game takes no more memory. */
export class Match {
  stored: StoredGame;
  position: Position;
  dice: Dice;
  moveCount: number;
  lastMove: RecordedMove | undefined;
  /** When the last round gave way to this one. */
  roundDealtAt = -Infinity;
  /** Bots move without a pause. */
  isHurried = false;
  /** The table rolls for who starts. */
  rollsOff = false;
  /** One of its players is connected. */
  isAttended = false;
  readonly countdown = new Countdown();
  readonly game: Game;
  readonly setup: Setup;
  readonly isTimed: boolean;
  readonly clock: PlayClock;
  private readonly diceSource: DiceSource;
  private readonly tallies: SeatTally[];
  /** The moves that the journal's snapshot covers. */
  private snapshotAt: number;

  constructor({ stored, snapshot, moves }: LoadedGame, time: Time) {
    const { game, start } = replay(publicRecord({ stored, moves: [] }));
    this.stored = stored;
    this.game = game;
    this.diceSource = diceSourceOf(stored);
    this.setup = game.setup(start.rules);
    this.isTimed = isTimed(this.setup);
    this.position = snapshot?.position ?? start;
    this.dice = snapshot?.dice ?? [];
    this.moveCount = snapshot?.moveCount ?? 0;
    this.lastMove = snapshot?.lastMove;
    this.snapshotAt = this.moveCount;
    this.tallies = stored.players.map((_name, seat) => ({ ...FRESH_TALLY, ...snapshot?.tallies[seat] }));
    for (const move of moves) {
      this.accept(move, aboutMove(this.moveCount, () => replayMove(game, this.position, move)).position);
    }
    this.clock = new PlayClock(time, Math.max(this.lastMove?.at ?? 0, stored.clock?.playMs ?? 0));
  }

  /** Where all play at once: the seats that are in mid-round. In a timed game, their time is running. */
  get racing(): SeatSet {
    return this.game.racing?.(this.position) ?? 0;
  }

  /** Then the time of play is someone's score, and runs on whether or not they are there. */
  get isPersonRacing(): boolean {
    return this.isTimed && seatsIn(this.racing).some((seat) => !this.stored.bots[seat]);
  }

  /** Whether the table makes the moves that are due in `position`. */
  isRollingOff(position = this.position): boolean {
    return this.rollsOff && Boolean(this.game.isRollingOff?.(position));
  }

  tally(seat: Seat): SeatTally {
    return itemAt(this.tallies, seat);
  }

  /** Checks a move and rolls its dice, without changing anything. It follows the steps `ahead`, which wait to be stored. */
  attempt({ intent, by }: Play, chance: Chance, ahead: readonly Step[]): Step {
    const { seed } = this.stored;
    const position = ahead.at(-1)?.position ?? this.position;
    const roll =
      seed === undefined
        ? (count: number) => chance.dice(this.diceSource, this.moveCount + ahead.length, count)
        : rollFromSeed(this.game, seed, position);
    const step = play(this.game, position, intent, this.clock.now(), roll);
    if (!by) return step;
    const move: RecordedMove = { ...step.move, by };
    return { ...step, move };
  }

  /** Whether the game ends with a step that has so many waiting ahead of it. */
  endsWith({ position }: Step, ahead: number): boolean {
    return isOver(position) || this.moveCount + ahead + 1 >= MAX_RECORD_MOVES;
  }

  /** The snapshot to store with the next move, where one is due. */
  dueSnapshot(): Snapshot | undefined {
    const { moveCount, lastMove, position, dice } = this;
    if (!lastMove || moveCount - this.snapshotAt < SNAPSHOT_EVERY) return undefined;
    return { moveCount, lastMove, position, dice, tallies: this.tallies.map((tally) => ({ ...tally })) };
  }

  /** Takes in a move that has been stored, and the snapshot that went with it. */
  accept(move: RecordedMove, position: Position, snapshot?: Snapshot): void {
    if (snapshot) this.snapshotAt = snapshot.moveCount;
    const isNewRound = this.game.round?.(position) !== this.game.round?.(this.position);
    if (isNewRound) this.roundDealtAt = move.at;
    if (!move.by) this.countdown.credit(move.seat, move.at);
    for (const [seat, tally] of this.tallies.entries()) {
      if (isNewRound || seat === move.seat || !hasSeat(this.position.toMove, seat)) tally.dueSince = move.at;
    }
    const tally = this.tally(move.seat);
    tally.moves++;
    tally.movedAt = move.at;
    if (move.dice) {
      tally.dice = move.dice;
      this.dice = move.dice;
    }
    this.moveCount++;
    this.lastMove = move;
    this.position = position;
  }

  /** Gives a seat its full time again. */
  restartWait(seat: Seat): void {
    this.tally(seat).dueSince = this.clock.now();
  }
}
