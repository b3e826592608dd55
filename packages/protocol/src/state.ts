import type { Automat } from "@dice-night/engine";
import type { BotLevel } from "./limits.ts";

export type Phase = "lobby" | "playing" | "over";

export interface SeatView {
  /** Empty for a free seat between taken ones; free seats after the last taken one are not listed. */
  name: string;
  score: number;
  moves: number;
  dice: readonly number[];
  connected: boolean;
  /** The public id of the device that holds the seat; empty for a bot. */
  person: string;
  host: boolean;
  bot: BotLevel | "";
  /** A bot plays for this seat's player. */
  standIn: boolean;
  /** Disconnected or sitting on a turn for so long that the table may ask for a stand-in. */
  stalled: boolean;
  /** When the turn clock runs out, in milliseconds of play; 0 where it does not run. */
  deadline: number;
  /** This player's seat in the game `gameId`, or -1: seats can change after a game. */
  played: number;
}

/** The synced state as plain data, as `state.toJSON()` gives it. */
export interface TableView {
  phase: Phase;
  game: string;
  /** Every option, as JSON. */
  rules: string;
  toMove: number;
  gameId: string;
  commitment: string;
  moveCount: number;
  dice: readonly number[];
  seats: SeatView[];
  boards: readonly number[];
  spectators: number;
  /** The latest move. `lastKey` is the game's key of its intent, and `dice` are its dice if it needs any. */
  lastSeat: number;
  lastKey: string;
  lastAt: number;
  lastBy: Automat | "";
  paused: boolean;
  /** Whether the time of play is running. */
  clockRunning: boolean;
  hostName: string;
  turnClock: number;
  locked: boolean;
  spectatorsAllowed: boolean;
  coach: boolean;
}
