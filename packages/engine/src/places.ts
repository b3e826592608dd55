import { type Position, type Setup, teamOf } from "./game.ts";
import { itemAt, range } from "./lists.ts";
import type { Seat } from "./seats.ts";

/** One seat of each side. */
export const sideSeats = (setup: Setup, seatCount: number): Seat[] =>
  range(seatCount).filter((seat) => teamOf(setup, seat)[0] === seat);

/** Each seat's place among the sides, from 1. Equals share the higher place, and a winner is ahead of any score. */
export function placesOf(setup: Setup, { scores, winners }: Pick<Position, "scores" | "winners">): number[] {
  const merit = (seat: Seat) =>
    winners.includes(seat) ? Infinity : itemAt(scores, seat) * (setup.lowestWins ? -1 : 1);
  const merits = sideSeats(setup, scores.length).map(merit);
  return range(scores.length).map((seat) => 1 + merits.filter((other) => other > merit(seat)).length);
}
