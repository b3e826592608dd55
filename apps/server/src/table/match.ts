import { createHmac } from "node:crypto";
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

/** The engine's signer, on Node's own hashes. */
const signerOf =
  (secret: string): Signer =>
  (text) =>
    createHmac("sha256", Buffer.from(secret, "hex")).update(text).digest();

export interface SeatTally {
  moves: number;
  dice: Dice;
  /** Since when its next move has been due, in milliseconds of play. */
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
  readonly clock: PlayClock;
  private readonly tallies: SeatTally[];

  constructor(saved: GameWithMoves) {
    const { start, steps } = replay(publicRecord(saved));
    this.stored = saved.stored;
    this.game = gameById(saved.stored.game);
    this.position = start;
    this.tallies = saved.stored.players.map(() => ({ moves: 0, dice: [], dueSince: 0 }));
    for (const { move, position } of steps) this.accept(move, position);
    this.clock = new PlayClock(this.lastMove?.at ?? 0);
  }

  tally(seat: Seat): SeatTally {
    return itemAt(this.tallies, seat);
  }

  /** Checks a move and rolls its dice, without changing anything. */
  attempt(intent: Intent): Step {
    const { secret, entropy } = this.stored.fairness;
    const roll = (count: number) => diceOfMove(signerOf(secret), entropy, this.moveCount, count);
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
    this.moveCount++;
    this.lastMove = move;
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
