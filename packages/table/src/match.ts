import {
  type Dice,
  type Game,
  gameById,
  hasSeat,
  type Intent,
  isTimed,
  itemAt,
  type Position,
  play,
  type RecordedMove,
  replay,
  type Seat,
  type SeatSet,
  type Step,
  seatsIn,
} from "@dice-night/engine";
import { PlayClock } from "./play-clock.ts";
import type { Chance, Time } from "./ports.ts";
import { type GameWithMoves, publicRecord, type StoredGame } from "./stored-game.ts";

export interface SeatTally {
  moves: number;
  dice: Dice;
  /** When it last moved, and since when its next move has been due, in milliseconds of play. */
  movedAt: number;
  dueSince: number;
}

/** A table's current or latest game, folded from its moves. Those stay in the store, so a long game takes no more memory. */
export class Match {
  stored: StoredGame;
  position: Position;
  dice: Dice = [];
  moveCount = 0;
  lastMove: RecordedMove | undefined;
  readonly game: Game;
  readonly isTimed: boolean;
  readonly clock: PlayClock;
  private readonly tallies: SeatTally[];

  constructor(saved: GameWithMoves, time: Time) {
    const { start, steps } = replay(publicRecord(saved));
    this.stored = saved.stored;
    this.game = gameById(saved.stored.game);
    this.isTimed = isTimed(this.game.setup(start.rules));
    this.position = start;
    this.tallies = saved.stored.players.map(() => ({ moves: 0, dice: [], movedAt: 0, dueSince: 0 }));
    for (const { move, position } of steps) this.accept(move, position);
    this.clock = new PlayClock(time, Math.max(this.lastMove?.at ?? 0, saved.stored.clock?.playMs ?? 0));
  }

  /** The seats whose own time is running. */
  get racing(): SeatSet {
    return this.game.racing?.(this.position) ?? 0;
  }

  /** Then the time of play is someone's score, and runs on whether or not they are there. */
  get isPersonRacing(): boolean {
    return this.isTimed && seatsIn(this.racing).some((seat) => !this.stored.bots[seat]);
  }

  tally(seat: Seat): SeatTally {
    return itemAt(this.tallies, seat);
  }

  /** Checks a move and rolls its dice, without changing anything. */
  attempt(intent: Intent, chance: Chance): Step {
    const roll = (count: number) => chance.dice(this.stored.fairness, this.moveCount, count);
    return play(this.game, this.position, intent, this.clock.now(), roll);
  }

  /** Takes in a move that has been stored. */
  accept(move: RecordedMove, position: Position): void {
    for (const [seat, tally] of this.tallies.entries()) {
      if (seat === move.seat || !hasSeat(this.position.toMove, seat)) tally.dueSince = move.at;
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
