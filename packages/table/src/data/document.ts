import type { Rules } from "@dice-night/engine";
import type { BotLevel, ChatMode, Mascot, Pace, Phase } from "@dice-night/protocol";
import { type DeviceId, deviceOf, type PlayerId, randomHex } from "./identity.ts";
import type { Chance } from "../ports.ts";

export const TABLE_DATA_VERSION = 2;

/** A person or a bot, from the first time that they sit, queue or host. Someone who only watches is none. */
export interface Player extends Partial<Mascot> {
  readonly id: PlayerId;
  name: string;
  /** Null for a bot, and for the creator of a table that waits for its first host. */
  device: DeviceId | null;
  bot: BotLevel | null;
  /** For the next game. */
  entropy: string;
  standIn: boolean;
  /** Has gone home rather than stood up. A seat in a game stays theirs until that ends. */
  left: boolean;
  /** Sat or queued while the host was connected, and so is no stranger who guessed an idle table's code. */
  heir: boolean;
  /** Someone chose to have the same colour as another, so neither has to give it up. */
  sharesColour?: true;
  assisted?: boolean;
}

/** Moves players to whichever device brings the key. */
export interface SeatLink {
  keyHash: string;
  players: PlayerId[];
  expiresAt: number;
}

/** What a banned player was called before they were given a bot's name: at the table, and in its latest game. */
export interface Alias {
  player: PlayerId;
  name: string;
  gameId: string;
  playedAs: string;
}

/** All that is stored of a table, as one JSON document. It can gain optional fields; any other change needs a new version. */
export interface TableData {
  readonly version: typeof TABLE_DATA_VERSION;
  readonly salt: string;
  phase: Phase;
  game: string;
  rules: Rules;
  gameId: string | null;
  nextSecret: string;

  /** In the order in which they last took a seat. */
  players: Player[];
  /** Numbers the next player's id. */
  enrolled: number;
  /** Null for a free seat between taken ones. */
  seats: (PlayerId | null)[];
  /** Who gets the next free seats. */
  queue: PlayerId[];
  /** The seats of the game `gameId`. */
  lineup: (PlayerId | null)[];
  /** Those of the latest game first. */
  standings: { player: PlayerId; games: number; wins: number; points?: number }[];
  /** The players of the last game, if it was finished, best placed first. */
  ranked?: PlayerId[];
  creator: PlayerId;
  host: PlayerId;
  startAskedBy: PlayerId | null;

  links: SeatLink[];
  claims: { device: DeviceId; player: PlayerId }[];
  bans: { device: DeviceId; names: string[]; aliases?: Alias[] }[];
  /** Devices whose players have moved to another. They watch until they ask for a seat. */
  movedFrom: DeviceId[];
  /** Who was here when the table was locked, and may come back. */
  admitted: DeviceId[];

  paused: boolean;
  turnClock: number;
  locked: boolean;
  spectatorsAllowed: boolean;
  coach: boolean;
  pace?: Pace;
  rotate?: boolean;
  countdown?: boolean;
  chat?: ChatMode;
  newcomersWatch?: boolean;
  codeHidden?: boolean;
}

/** The lists of devices are part of the table's one document, so they cannot grow without end. */
export const MAX_DEVICES_REMEMBERED = 200;

const SECRET_BYTES = 32;

export const newPlayer = (number: number, who: Pick<Player, "name" | "device" | "bot">): Player => ({
  id: `p${number}`,
  ...who,
  entropy: "",
  standIn: false,
  left: false,
  heir: false,
});

/** Without a creator's token, the table goes to whoever first joins it to play. */
export function newTableData(game: string, rules: Rules, creatorTokenHash: string | null, chance: Chance): TableData {
  const salt = randomHex(chance, 16);
  // The creator's first join brings the name.
  const creator = newPlayer(0, { name: "", device: creatorTokenHash && deviceOf(salt, creatorTokenHash), bot: null });
  return {
    version: TABLE_DATA_VERSION,
    salt,
    phase: "lobby",
    game,
    rules,
    gameId: null,
    nextSecret: randomHex(chance, SECRET_BYTES),
    players: [creator],
    enrolled: 1,
    seats: [],
    queue: [],
    lineup: [],
    standings: [],
    creator: creator.id,
    host: creator.id,
    startAskedBy: null,
    links: [],
    claims: [],
    bans: [],
    movedFrom: [],
    admitted: [],
    paused: false,
    turnClock: 0,
    locked: false,
    spectatorsAllowed: true,
    coach: false,
  };
}

/** Entropy holds for one commitment only. */
export function drawNextSecret(data: TableData, chance: Chance): void {
  data.nextSecret = randomHex(chance, SECRET_BYTES);
  for (const player of data.players) player.entropy = "";
}
