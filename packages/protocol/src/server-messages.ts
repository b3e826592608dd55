import type { GameRecord, Intent, Seat } from "@dice-night/engine";
import type { Refused } from "./refusals.ts";
import type { Named } from "./season.ts";

/** `person` is a device's public id at one table. */
export interface Speaker {
  person: string;
  name: string;
}

export interface ChatLine extends Speaker {
  /** Rises with each line of the table. */
  id: number;
  text: string;
  /** Only the speaker's side has it. */
  team?: true;
}

/** Someone with whom a player has been a team, and how the two did together. */
export interface Partner {
  player: string;
  games: number;
  wins: number;
}

/** A game gives a point for playing it, and one for each side that was placed lower. */
export interface Ranked extends Named {
  games: number;
  wins: number;
  points: number;
  /** The latest first, and only those who have a row themselves. Absent where there is none. */
  partners?: Partner[];
}

/** It holds while `seats[mover].moves` equals `n`. */
export interface Marks {
  /** Who marks. */
  seat: Seat;
  mover: Seat;
  n: number;
  marks: number[];
}

/** The coach's values for a seat's next move. They hold while `seats[seat].moves` equals `n`. */
export interface Advice {
  gameId: string;
  seat: Seat;
  n: number;
  /** What the values count; `winChance` is from 0 to 1. */
  unit: "points" | "throws" | "winChance";
  lowerIsBetter: boolean;
  /** `key` is the game's key of a legal intent. */
  choices: { key: string; value: number; best: boolean }[];
}

/** What a connection must know of itself, beside the view, to tell what it may do. */
export interface Place {
  person: string;
  watchOnly: boolean;
  /** What it is called while it has no seat; empty where it gave no name. */
  name: string;
  /** Has asked for a seat in the next game. */
  waiting: boolean;
  /** Its first player's place in the `waiting` list, from 1; or 0. */
  queuePlace: number;
  /** Has said that it is ready for the next game. */
  ready: boolean;
  /** Hosting can pass to it. */
  heir: boolean;
  /** For a member: the key that the table's links carry. */
  invite?: string;
  /** The player whom it has asked to play as, or empty. */
  claim: string;
  claimName?: string;
  /** For a device without a player: someone who is away, and has its name. */
  namesake?: Named;
  /** The claims that it may answer. */
  answers?: Claim[];
  /** Players whom a claim or a merge has taken from it, and whom it can take back. */
  moved?: Named[];
  /** Has had no player at a table where newcomers only watch. */
  newcomer?: true;
}

/** `name` is what the asking device is called at the table, and empty for one that has yet to get in. */
export interface Claim extends Speaker {
  player: string;
  playerName: string;
}

/** A person whom the table knows. */
export interface Member extends Named {
  here: boolean;
  /** Plays on the device that asks. */
  own: boolean;
  /** In this season. */
  games: number;
  /** Until when they cannot be forgotten, nor delete the table. */
  heldUntil?: number;
}

/** What the watchers think. */
export interface Votes {
  gameId: string;
  /** Votes by type of move, or by a move's key. They are for the next move while `moveCount` equals `n`. */
  n: number;
  choices: Record<string, number>;
  /** By player id: who is to win the game `gameId`, and the one to come. */
  backers: Record<string, number>;
  nextBackers: Record<string, number>;
}

/** One device's part in `Votes`; empty where it has none. */
export interface Ballot {
  n: number;
  choice: string;
  /** The player picked for the game `gameId`, and for the one to come. */
  backed: string;
  backs: string;
}

/** Sent to every connection, or in answer to its own message. */
export interface DirectMessages {
  you: { seats: Seat[]; host: boolean };
  /** `type` is that of the refused message. */
  refused: Refused & { type: string; ref?: string };
  /** The message with this `ref` has had its effect, and all that it changed has been sent. */
  done: { ref: string };
  pong: { playMs: number };
  /** `record.moves` starts at move `from`. It arrives in order with the patches. */
  history: { from: number; record: GameRecord };
  /** `n` is what each of the moves must carry. */
  legal: { seat: Seat; n: number; moves: Intent[] };
  transfer: { key: string; expiresInMs: number };
  /** The latest at the table first. */
  roster: Member[];
}

/** Sent to connections that `follow`, at once and whenever they change. */
export interface StateMessages {
  place: Place;
  /** The names of those who get the next free seats, in that order. */
  waiting: string[];
  /** The season so far, most points first. */
  ranking: Ranked[];
  /** The games since the table was last idle for some hours, most wins first. */
  tonight: Ranked[];
  /** The latest game's names by seat. A ban masks them. */
  lineup: { gameId: string; names: string[] };
  /** These two come only once someone has voted at the table. */
  votes: Votes;
  ballot: Ballot;
  /** To the host: people without a seat who could take one. */
  audience: (Speaker & { waiting: boolean })[];
  /** To the host: who asks to play as whom. */
  claims: (Speaker & { player: string })[];
  /** To the host: the banned devices, with who was on each. */
  bans: { person: string; names: string[] }[];
  /** The latest lines, on following, and when some have been taken out. They replace all earlier ones. */
  chatLog: ChatLine[];
}

/** Sent to connections that `follow`, as they happen. */
export interface EventMessages {
  chat: ChatLine;
  react: Speaker & { emoji: string };
  nudge: Speaker & { seat: Seat };
  pick: Marks;
  /** To the team alone. */
  hint: Marks;
  advice: Advice;
}

export type ServerMessages = DirectMessages & StateMessages & EventMessages;

/** Any one message, in a form that narrows by its type. */
export type ServerMessage = {
  [Type in keyof ServerMessages]: { readonly type: Type; readonly payload: ServerMessages[Type] };
}[keyof ServerMessages];
