import type { Fairness } from "./fair-dice.ts";
import type { Intent, Move } from "./game.ts";
import type { Rules } from "./options.ts";
import { type RecordFault, RecordRefusal, Refusal } from "./refusal.ts";
import type { Seat } from "./seats.ts";

export const RECORD_FORMAT = 1;

/** Marks an export of "Your games", which holds records and sheets and is neither. */
export const EXPORT_KIND = "dice-night/your-games";

/** A served game is abandoned at this length, which the longest rule sets stay far below. */
export const MAX_RECORD_MOVES = 20_000;

export const MAX_RECORD_BYTES = 8 * 1024 * 1024;

/** Who made a move that no person made: a bot in its own seat, a stand-in, or the turn clock. */
export const AUTOMATS = ["bot", "standIn", "clock"] as const;

export type Automat = (typeof AUTOMATS)[number];

export type RecordedMove<I extends Intent = Intent> = Move<I> & {
  readonly by?: Automat;
  /** The level that a bot played at, where that was not its own. */
  readonly playedAs?: string;
};

/** Who made a move in a player's stead, so that the player does not answer for it. */
export const deputyOf = ({ by }: RecordedMove) => (by === "clock" || by === "standIn" ? by : undefined);

/** A game is its record: position, scores, replay and review all fold these moves. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly rules: Rules;
  readonly players: readonly string[];
  readonly moves: readonly RecordedMove[];
  readonly fairness?: Fairness;
  /** Instead of `fairness`, in a game alone: the text that every roll follows from. */
  readonly seed?: string;
  readonly id?: string;
  /** ISO 8601. */
  readonly startedAt?: string;
  /** Per seat, a bot's level or null. */
  readonly bots?: readonly (string | null)[];
  /** Per seat, what stood for its player. */
  readonly mascots?: readonly { readonly animal: string; readonly colour: string }[];
  /** The coach was on for some of the game. */
  readonly coached?: boolean;
  readonly abandoned?: boolean;
  /** In a timed game: the seats whose running time a pause stopped. */
  readonly pausedRuns?: readonly Seat[];
}

function faultOf({ reason }: Refusal, move: number, player: string | undefined): RecordFault {
  if (reason === "gameOver") return { cause: "afterTheEnd", move };
  if (reason === "badMove" || player === undefined) return { cause: "damagedMove", move };
  return { cause: reason === "notYourTurn" ? "outOfTurn" : "illegalMove", move, player };
}

/** Runs a check of one move, so that whatever it refuses names the move, and its `player` where that is known. */
export function aboutMove<Result>(index: number, check: () => Result, player?: string): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = `Move ${index + 1} (moves[${index}]): ${error.message}`;
    throw new RecordRefusal(error.reason, message, faultOf(error, index + 1, player), error.flaw);
  }
}
