import type { Seat } from "@dice-night/engine";
import { COUNTDOWN_MS } from "@dice-night/protocol";

/** The longest rounds are the best ones, so someone who keeps playing must not be cut off. */
const REGAINED_BY_A_MOVE_MS = 2000;

/** How long the last players of a round may still take, in milliseconds of play. It begins anew when a table loads. */
export class Countdown {
  private readonly ends = new Map<Seat, number>();

  /** `seats` are those that the others are waiting for now. */
  runFor(seats: readonly Seat[], now: number): void {
    for (const seat of this.ends.keys()) if (!seats.includes(seat)) this.ends.delete(seat);
    for (const seat of seats) if (!this.ends.has(seat)) this.ends.set(seat, now + COUNTDOWN_MS);
  }

  endOf(seat: Seat): number | undefined {
    return this.ends.get(seat);
  }

  credit(seat: Seat, now: number): void {
    const end = this.ends.get(seat);
    if (end !== undefined) this.ends.set(seat, Math.min(now + COUNTDOWN_MS, end + REGAINED_BY_A_MOVE_MS));
  }
}
