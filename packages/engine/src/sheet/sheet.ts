import type { Dice } from "../dice.ts";
import type { Rules } from "../options.ts";
import type { GameRecord, RECORD_FORMAT } from "../record.ts";
import type { Seat } from "../seats.ts";

export const MAX_ENTRIES = 20_000;

/** As milliseconds, more than a day. */
export const MAX_POINTS = 99_999_999;

/** One turn, or one side's round. */
export interface Entry {
  readonly seat: Seat;
  readonly points: number;
  /** The turn won at once. Its `points` are those before that roll. */
  readonly wins?: boolean | undefined;
  /** The part of `points` that was taken over from the turn before. */
  readonly inherited?: number | undefined;
  readonly diceLeft?: number | undefined;
  /** The dice that were set aside, roll by roll. Only `points` counts. */
  readonly kept?: readonly Dice[] | undefined;
}

/** Someone comes or goes `after` so many entries. Whoever's first change is to join was not there at the start. */
export interface SeatChange {
  readonly seat: Seat;
  readonly type: "joins" | "leaves";
  readonly after: number;
}

/** The score of a game with real dice. Unlike a record's moves, its entries can be corrected. */
export interface Sheet extends Pick<GameRecord, "id" | "mascots"> {
  readonly format: typeof RECORD_FORMAT;
  readonly kind: "sheet";
  readonly game: string;
  readonly rules: Rules;
  readonly players: readonly string[];
  readonly entries: readonly Entry[];
  readonly changes?: readonly SeatChange[] | undefined;
  /** Milliseconds since 1970. */
  readonly changedAt?: number | undefined;
}
