import type { Automat } from "@dice-night/engine";
import type { BotLevel } from "./limits.ts";
import type { Animal, Colour } from "./mascots.ts";
import { SETTING_FIELDS, type Settings } from "./settings.ts";

export type Phase = "lobby" | "playing" | "over";

/** Each field with its type on the wire. The schema and the view's type both follow from these lists. */
export const SEAT_FIELDS = {
  /** Empty for a free seat between taken ones; free seats after the last taken one are not listed. */
  name: "string",
  score: "number",
  moves: "number",
  dice: ["uint8"],
  connected: "boolean",
  /** The public id of the device that holds the seat; empty for a bot. */
  person: "string",
  /** The host's device holds the seat. */
  host: "boolean",
  bot: "string",
  /** A bot plays for this seat's player. */
  standIn: "boolean",
  /** Disconnected or sitting on a turn for so long that the table may ask for a stand-in. */
  stalled: "boolean",
  /** When the turn clock or the countdown runs out, in milliseconds of play; 0 where it does not run. */
  deadline: "number",
  /** Which of the two that is; empty without a deadline. */
  deadlineKind: "string",
  /** An expert that is to move, and waits for the solver. */
  thinking: "boolean",
  /** Would like the next game to begin. */
  ready: "boolean",
  /** This player's seat in the game `gameId`, or -1: seats can change after a game. */
  played: "int8",
  /** The player's id, which stays the same on any seat and any device. */
  player: "string",
  /** The player has given the seat up, and it is freed when the game ends. */
  left: "boolean",
  animal: "string",
  colour: "string",
  /** Pages give this player more help. */
  assisted: "boolean",
} as const;

export const TABLE_FIELDS = {
  phase: "string",
  game: "string",
  /** Every option, as JSON. */
  rules: "string",
  toMove: "number",
  gameId: "string",
  commitment: "string",
  moveCount: "number",
  dice: ["uint8"],
  seats: [SEAT_FIELDS],
  boards: ["uint16"],
  spectators: "number",
  /** The latest move. `lastKey` is the game's key of its intent, and `dice` are its dice if it needs any. */
  lastSeat: "uint8",
  lastKey: "string",
  lastAt: "number",
  lastBy: "string",
  paused: "boolean",
  /** Whether the time of play is running. */
  clockRunning: "boolean",
  hostName: "string",
  hostPlayer: "string",
  /** The devices that hold the host and the table's creator. */
  hostPerson: "string",
  creatorPerson: "string",
  /** The name of whoever has asked the host to start, until the host answers. */
  startAskedBy: "string",
  /** Someone is ready, and the host has since said nothing for so long that a page may offer to take over. */
  hostSilent: "boolean",
  /** How many wait for a seat and are connected. */
  queued: "number",
  /** After how long a seat counts as stalled. */
  stallMs: "number",
  /** Of the game `gameId`: the coach was on for some of it; the seats, as bits, whose running time a pause stopped. */
  coached: "boolean",
  pausedRuns: "number",
  /** How many of the `spectators` are TVs. */
  screens: "number",
  /** Played to their end at this table, by whomever. */
  gamesFinished: "number",
  /** What a kept table is called; empty at any other. */
  tableName: "string",
  /** From 1. */
  season: "number",
  ...SETTING_FIELDS,
} as const;

type ValueOf<Wire> = Wire extends "string"
  ? string
  : Wire extends "boolean"
    ? boolean
    : Wire extends string
      ? number
      : readonly number[];

type Plain<Fields> = { -readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

export interface SeatView extends Plain<typeof SEAT_FIELDS> {
  bot: BotLevel | "";
  deadlineKind: "turnClock" | "countdown" | "";
  animal: Animal;
  colour: Colour;
}

/** The synced state as plain data, as `state.toJSON()` gives it. */
export interface TableView extends Plain<Omit<typeof TABLE_FIELDS, "seats" | keyof Settings>>, Settings {
  phase: Phase;
  lastBy: Automat | "";
  seats: SeatView[];
}
