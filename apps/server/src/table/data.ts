import { randomBytes } from "node:crypto";
import type { Rules } from "@dice-night/engine";
import type { BotLevel, Phase, Standing } from "@dice-night/protocol";
import { newSecret, type Person, personOf } from "./identity.ts";

/** Whoever holds a seat: a person or a bot. */
export interface Player {
  name: string;
  person: Person | null;
  bot: BotLevel | null;
  /** Rises with each player seated, and so also identifies one. */
  arrival: number;
  /** For the next game. */
  entropy: string;
  /** The seat that this player had in the latest game. */
  played: number | null;
  standIn: boolean;
  /** Gave up the seat during the game; it is freed when that ends. */
  left: boolean;
  /** Sat at the table while its host was connected, and so may become the host. */
  heir: boolean;
}

export interface Guest {
  person: Person;
  name: string;
}

export interface Transfer {
  keyHash: string;
  from: Person;
  /** The `arrival` of the one player to move, or null for all of the device's. */
  player: number | null;
  expiresAt: number;
}

/** All that is stored of a table, as one JSON document. A change to its shape needs a migration. */
export interface TableData {
  salt: string;
  phase: Phase;
  game: string;
  rules: Rules;
  gameId: string | null;
  nextSecret: string;
  /** Null for a free seat between taken ones. */
  seats: (Player | null)[];
  arrivals: number;
  /** Who gets the next free seats. */
  waiting: Guest[];
  creator: Person;
  host: Person;
  removed: Person[];
  /** Who was here when the table was locked, and may come back. */
  admitted: Person[];
  transfers: Transfer[];
  standings: (Standing & { person: Person | null })[];
  paused: boolean;
  turnClock: number;
  locked: boolean;
  spectatorsAllowed: boolean;
  coach: boolean;
}

export function newTableData(game: string, rules: Rules, creatorTokenHash: string): TableData {
  const salt = randomBytes(16).toString("hex");
  const creator = personOf(salt, creatorTokenHash);
  return {
    salt,
    phase: "lobby",
    game,
    rules,
    gameId: null,
    nextSecret: newSecret(),
    seats: [],
    arrivals: 0,
    waiting: [],
    creator,
    host: creator,
    removed: [],
    admitted: [],
    transfers: [],
    standings: [],
    paused: false,
    turnClock: 0,
    locked: false,
    spectatorsAllowed: true,
    coach: false,
  };
}
