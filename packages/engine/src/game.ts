import type { GenericSchema } from "valibot";
import type { Dice } from "./dice.ts";
import { itemAt, range } from "./lists.ts";
import type { Options, Rules } from "./options.ts";
import type { Seat, SeatSet } from "./seats.ts";

/** What a player chooses to do: a move without its dice and time. */
export interface Intent {
  readonly seat: Seat;
  readonly type: string;
}

export type Move<I extends Intent = Intent> = I & {
  readonly dice?: Dice;
  /** Milliseconds of play since the start. */
  readonly at: number;
};

/** What every game's position tells, whatever else it holds. */
export interface Position<R extends Rules = Rules> {
  readonly rules: R;
  /** Empty once the game is over. */
  readonly toMove: SeatSet;
  /** One total per seat. */
  readonly scores: readonly number[];
  /** Empty until the game is over. */
  readonly winners: readonly Seat[];
  /** Open tiles as bits, in games that have boards. */
  readonly boards: readonly number[];
}

/** Something that a move caused, for screens to show and explain. */
export interface GameEvent {
  readonly type: string;
}

export interface Effect<P extends Position = Position, E extends GameEvent = GameEvent> {
  readonly position: P;
  readonly events: readonly E[];
}

export type ScoreUnit = "points" | "throws" | "milliseconds";

/** What a rule set means for the table around it. */
export interface Setup {
  readonly minSeats: number;
  readonly maxSeats: number;
  /** Seats that share a score; empty where everyone plays alone. */
  readonly teams: readonly (readonly Seat[])[];
  readonly unit: ScoreUnit;
  readonly lowestWins: boolean;
  /** Sides do not wait for each other. */
  readonly atOnce: boolean;
}

/** The seats that share a score with `seat`, itself among them. */
export const teamOf = ({ teams }: Setup, seat: Seat): readonly Seat[] =>
  teams.find((team) => team.includes(seat)) ?? [seat];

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

/** The time of play is the score, so it must be neither given back nor taken. */
export const isTimed = ({ unit }: Setup): boolean => unit === "milliseconds";

/** The rules of one game. Pure: dice and time come in with the move. Play it through `play`. */
export interface Game<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent> {
  readonly id: string;
  readonly name: string;
  readonly options: Options;
  /** Names for some option values, the printed rules among them. */
  readonly presets: Readonly<Record<string, Rules>>;
  readonly intentShape: GenericSchema<unknown, I>;
  /** Validates chosen options and fills in the defaults. */
  readRules(chosen?: unknown): P["rules"];
  setup(rules: P["rules"]): Setup;
  start(rules: P["rules"], seatCount: number): P;
  /** Every distinct intent of a seat that is to move. */
  intents(position: P, seat: Seat): I[];
  /** A short text that is equal for one seat's intents exactly when they mean the same. */
  key(intent: I): string;
  /** A sentence on why an intent of a seat that is to move is not among its `intents`. */
  whyIllegal(position: P, intent: I): string;
  diceNeeded(position: P, intent: I): number;
  /** Applies one of `intents`, unchecked. */
  apply(position: P, intent: I, dice: Dice, at: number): Effect<P, E>;
  /** In a game that begins with a roll for who starts: whether that is still under way. */
  isRollingOff?(position: P): boolean;
  /** In a game of rounds, from 1. */
  round?(position: P): number;
  /** In a game that someone alone can play on a seed: their next roll, counted from 0 in its round. */
  nextRoll?(position: P): { readonly round: number; readonly roll: number };
  /** Where all play at once: the seats whose side has begun its round and not yet finished it. */
  racing?(position: P): SeatSet;
  /** A seat's total, where nothing that the others still do can change it. */
  settledScore?(position: P, seat: Seat): number | undefined;
}
