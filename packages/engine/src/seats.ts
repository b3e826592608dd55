import { range } from "./lists.ts";

/** Numbered from 0, clockwise. */
export type Seat = number;

/** Seats as bits: seat `s` is `1 << s`. */
export type SeatSet = number;

export const MAX_SEATS = 30;

export const seatBit = (seat: Seat): SeatSet => 1 << seat;

export const seatSet = (seats: readonly Seat[]): SeatSet => seats.reduce((set, seat) => set | seatBit(seat), 0);

export const hasSeat = (seats: SeatSet, seat: Seat): boolean => (seats & seatBit(seat)) !== 0;

export function seatsIn(seats: SeatSet): Seat[] {
  const found = [];
  for (let rest = seats; rest !== 0; rest &= rest - 1) found.push(31 - Math.clz32(rest & -rest));
  return found;
}

/** Every seat once, clockwise from `first`. */
export const clockwiseFrom = (first: Seat, seatCount: number): Seat[] =>
  range(seatCount).map((step) => (first + step) % seatCount);
