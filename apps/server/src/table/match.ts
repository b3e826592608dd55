import { createHmac, createSecretKey } from "node:crypto";
import {
  type Dice,
  diceOfMove,
  type Game,
  gameById,
  hasSeat,
  type Intent,
  itemAt,
  type Position,
  play,
  type RecordedMove,
  replay,
  type Seat,
  type Signer,
  type Step,
} from "@dice-night/engine";
import { PlayClock } from "./play-clock.ts";
import { type GameWithMoves, publicRecord, type StoredGame } from "./stored-game.ts";

export interface SeatTally {
  moves: number;
  dice: Dice;
  /** Since when its next move has been due, in milliseconds of play. */
  dueSince: number;
}

/** A table's current or latest game, folded from its moves. */
export class Match implements GameWithMoves {
  stored: StoredGame;
  position: Position;
  dice: Dice = [];
  readonly game: Game;
  readonly moves: RecordedMove[] = [];
  readonly clock: PlayClock;
  private readonly tallies: SeatTally[];
  private readonly sign: Signer;

  constructor(saved: GameWithMoves) {
    const { start, steps } = replay(publicRecord(saved));
    this.stored = saved.stored;
    this.game = gameById(saved.stored.game);
    this.position = start;
    this.tallies = saved.stored.players.map(() => ({ moves: 0, dice: [], dueSince: 0 }));
    for (const { move, position } of steps) this.accept(move, position);
    this.clock = new PlayClock(this.moves.at(-1)?.at ?? 0);
    const key = createSecretKey(saved.stored.fairness.secret, "hex");
    this.sign = (text) => createHmac("sha256", key).update(text).digest();
  }

  tally(seat: Seat): SeatTally {
    return itemAt(this.tallies, seat);
  }

  /** Checks a move and rolls its dice, without changing anything. */
  attempt(intent: Intent): Step {
    const roll = (count: number) => diceOfMove(this.sign, this.stored.fairness.entropy, this.moves.length, count);
    return play(this.game, this.position, intent, this.clock.now(), roll);
  }

  /** Takes in a move that has been stored. */
  accept(move: RecordedMove, position: Position): void {
    for (const [seat, tally] of this.tallies.entries()) {
      if (seat === move.seat || !hasSeat(this.position.toMove, seat)) tally.dueSince = move.at;
    }
    const tally = this.tally(move.seat);
    tally.moves++;
    if (move.dice) {
      tally.dice = move.dice;
      this.dice = move.dice;
    }
    this.moves.push(move);
    this.position = position;
  }

  /** Gives a seat its full time again. */
  restartWait(seat: Seat): void {
    this.tally(seat).dueSince = this.clock.now();
  }

  /** For how long a seat's move has been due, or null where it is not to move. */
  waitedMs(seat: Seat): number | null {
    return hasSeat(this.position.toMove, seat) ? this.clock.now() - this.tally(seat).dueSince : null;
  }
}
