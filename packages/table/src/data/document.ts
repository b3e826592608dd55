import type { Rules } from "@dice-night/engine";
import { gameById } from "@dice-night/engine";
import { type BotLevel, type Mascot, type Phase, type Settings, USUAL_SETTINGS } from "@dice-night/protocol";
import type { Chance } from "../ports.ts";
import { type DeviceId, deviceOf, drawnFrom, type PlayerId, randomHex } from "./identity.ts";

export const TABLE_DATA_VERSION = 4;

/** A person or a bot, from the first time that they sit, queue or host. Someone who only watches is none. */
export interface Player extends Partial<Mascot> {
  readonly id: PlayerId;
  name: string;
  /** Null for a bot, and for the creator of a table that waits for its first host. */
  device: DeviceId | null;
  bot: BotLevel | null;
  /** These two are for the next game. */
  entropy: string;
  ready: boolean;
  standIn: boolean;
  /** Has gone home rather than stood up. A seat in a game stays theirs until that ends. */
  left: boolean;
  /** Someone chose to have the same colour as another, so neither has to give it up. */
  sharesColour: boolean;
  assisted: boolean;
  /** The date at which they last began a game, or 0. */
  playedAt: number;
  /** They were handed to a device that is somebody else's, so its being here does not show that they are. */
  isGuest?: boolean;
}

/** A device asks to play as someone who is away. */
export interface Claim {
  device: DeviceId;
  player: PlayerId;
  /** Who has finished a game with that player, and so may answer where the host cannot. */
  witnesses: PlayerId[];
  at: number;
}

/** A player has left a device without its consent. */
export interface Handover {
  player: PlayerId;
  from: DeviceId;
  at: number;
  /** The player on the new device with whom they are merged. */
  twin: PlayerId | null;
}

/** A player who goes on as another. Their results stay under their own id, so the two can be parted again. */
export interface Merged {
  player: Player;
  into: PlayerId;
  wasCreator: boolean;
  /** The game in which `into` took over their seat. */
  seatTakenIn: string | null;
}

/** Moves players to whichever device brings the key. */
export interface SeatLink {
  keyHash: string;
  players: PlayerId[];
  expiresAt: number;
}

export interface Ban {
  device: DeviceId;
  /** What the host knows it by. */
  names: string[];
  /** Whose names are masked in the table's games. */
  players: PlayerId[];
}

export interface Standing {
  player: PlayerId;
  games: number;
  wins: number;
  points: number;
}

/** Two who have been a team. Each has a row in the standings. */
export interface Partnership {
  players: PlayerId[];
  games: number;
  wins: number;
}

/** The sum of some stored results, kept up so that nobody who joins has to wait for them to be read. */
export interface Totals {
  /** Those of the latest game first. */
  standings: Standing[];
  /** The latest first. */
  partnerships: Partnership[];
}

/**
 * All that is stored of a table but its games, results and chat, as one JSON document. Its own totals are the season's.
 * A change to it needs a new version, and a step in `upgrade.ts`.
 */
export interface TableData extends Totals {
  readonly version: typeof TABLE_DATA_VERSION;
  /** Unlike its code, this is never given to another table. */
  readonly id: string;
  readonly salt: string;
  /** The key that its links carry. */
  invite: string;
  /** The latest date at which one of its players is known to have been connected. */
  attendedAt: number;
  /** Empty unless the table is kept. */
  name: string;
  season: number;
  /** `gamesFinished` when the season began. */
  seasonBeganAfter: number;
  /** Of the first season: what was counted before results were stored. */
  opening: Omit<Standing, "points">[];
  /** `at` is the date at which a game last began or ended; 0 once the night is over. */
  night: Totals & { at: number; beganAfter: number };
  phase: Phase;
  game: string;
  rules: Rules;
  gameId: string | null;
  gamesFinished: number;
  nextSecret: string;
  paused: boolean;
  /** Only what a host has set. */
  settings: Partial<Settings>;

  /** In the order in which they last took a seat. */
  players: Player[];
  /** Numbers the next player's id. */
  enrolled: number;
  /** Null for a free seat between taken ones. */
  seats: (PlayerId | null)[];
  /** Who gets the next free seats. */
  queue: PlayerId[];
  /** Who holds the seats of the game `gameId`. */
  lineup: (PlayerId | null)[];
  /** The players of the last game, if it was finished, best placed first. */
  ranked: PlayerId[];
  creator: PlayerId;
  host: PlayerId;
  startAskedBy: PlayerId | null;

  /** In a game over days: whom it waits for, and since which date. */
  awaited: PlayerId[];
  awaitedSince: number;
  /** Dates. The first is kept up at a slow table alone; the others are of the last notices of a call and of a claim. */
  hostSeenAt: number;
  calledAt: number;
  askedAt: number;

  links: SeatLink[];
  claims: Claim[];
  /** The earliest first. */
  handovers: Handover[];
  /** Who is to be merged. Two who are in one game have to wait for its end. */
  twins: { player: PlayerId; into: PlayerId }[];
  merged: Merged[];
  /** Forgotten players whose names may still stand in stored games. */
  erasing: PlayerId[];
  bans: Ban[];
  /** Tokens that count as a member's own at this table. */
  keys: { key: DeviceId; device: DeviceId }[];
  /** Devices whose players have moved to another. They watch until they ask for a seat. */
  movedFrom: DeviceId[];
  /** Devices that have been here, beside those that hold a player; the latest last. */
  visitors: DeviceId[];
  /** Devices that first came while the table was empty. See `hosting.ts`. */
  strangers: DeviceId[];
  /** Who was here when the table was locked, and may come back. */
  admitted: DeviceId[];
}

/** As they are in force. A clock that was set comes back when the table is no longer slow. */
export const settingsOf = ({ settings }: TableData): Settings => ({
  ...USUAL_SETTINGS,
  ...settings,
  ...(settings.slow && { turnClock: 0 }),
});

export const nightAfter = (beganAfter: number): TableData["night"] => ({
  at: 0,
  beganAfter,
  standings: [],
  partnerships: [],
});

const SECRET_BYTES = 32;

export const newPlayer = (number: number, who: Pick<Player, "name" | "device" | "bot">): Player => ({
  id: `p${number}`,
  ...who,
  entropy: "",
  ready: false,
  standIn: false,
  left: false,
  sharesColour: false,
  assisted: false,
  playedAt: 0,
});

interface Opening {
  readonly game: string;
  readonly rules: Rules;
  /** Without one, the table goes to whoever first joins it to play. */
  readonly creatorTokenHash: string | null;
  readonly date: number;
}

export function newTableData({ game, rules, creatorTokenHash, date }: Opening, chance: Chance): TableData {
  const salt = randomHex(chance, 16);
  const device = creatorTokenHash && deviceOf(salt, creatorTokenHash);
  // The creator's first join brings the name.
  const creator = newPlayer(0, { name: "", device, bot: null });
  return {
    version: TABLE_DATA_VERSION,
    id: drawnFrom(salt, "id"),
    salt,
    invite: drawnFrom(salt, "invite"),
    attendedAt: date,
    name: "",
    season: 1,
    seasonBeganAfter: 0,
    opening: [],
    night: nightAfter(0),
    phase: "lobby",
    game,
    rules,
    gameId: null,
    gamesFinished: 0,
    nextSecret: randomHex(chance, SECRET_BYTES),
    paused: false,
    settings: {},
    players: [creator],
    enrolled: 1,
    seats: [],
    queue: [],
    lineup: [],
    standings: [],
    partnerships: [],
    ranked: [],
    creator: creator.id,
    host: creator.id,
    startAskedBy: null,
    awaited: [],
    awaitedSince: 0,
    hostSeenAt: date,
    calledAt: 0,
    askedAt: 0,
    links: [],
    claims: [],
    handovers: [],
    twins: [],
    merged: [],
    erasing: [],
    bans: [],
    keys: [],
    movedFrom: [],
    visitors: [],
    strangers: [],
    admitted: [],
  };
}

/** Entropy holds for one commitment only. */
export function drawNextSecret(data: TableData, chance: Chance): void {
  data.nextSecret = randomHex(chance, SECRET_BYTES);
  for (const player of data.players) player.entropy = "";
}

/** Rules that were stored before an option existed get its default. */
export const withAllOptions = (data: TableData): TableData => ({
  ...data,
  rules: gameById(data.game).readRules(data.rules),
});
