import type { Rules, ScoreUnit, Seat } from "@dice-night/engine";
import type { Mascot } from "./mascots.ts";

export const GAMES_PER_PAGE = 100;

/** One of the answer of `GET /api/tables/:code/games`. */
export interface FinishedGame {
  id: string;
  game: string;
  rules: Rules;
  startedAt: string;
  endedAt: string;
  season: number;
  players: readonly string[];
  scores: readonly number[];
  winners: readonly Seat[];
}

/** What only a look at every move tells of a game, by seat. It is worked out when its season is first read. */
export interface GameReckoning {
  /** Empty for a game that cannot be reviewed. */
  readonly luck: readonly number[];
  readonly feat?: { readonly kind: "biggestTurn" | "boxesShut"; readonly figures: readonly number[] };
}

/** A player at one table. */
export interface Named extends Mascot {
  player: string;
  name: string;
}

export interface SeasonRow {
  player: string;
  games: number;
  wins: number;
}

/** Lines have one figure for each game, or for evenly spread ones where there are many. They begin at 0. */
export type Line = number[];

/** A season at one of the two games. */
export interface GameSeason {
  game: string;
  games: number;
  /** Most wins first. `luckiest` counts the games in which a player's side had the best dice. */
  rows: (SeasonRow & { luckiest: number })[];
  /** The wins so far of the first few rows. */
  lines: Line[];
  records: SeasonRecord[];
}

export interface SeasonRecord {
  /** `bestScore` is under the rules that were played most. An `upset` is a win with the worst dice, and counts them. */
  kind: "bestScore" | "streak" | "upsets" | "biggestTurn" | "boxesShut";
  players: string[];
  value: number;
  unit?: ScoreUnit;
  /** The game in which it was set, or last added to. */
  gameId: string;
  endedAt: string;
}

/** Two partnerships that have met. */
export interface HeadToHead {
  teams: [string[], string[]];
  wins: [number, number];
  /** The first team's lead. */
  line: Line;
}

/** The answer of `GET /api/tables/:code/season`. */
export interface Season {
  season: number;
  /** The season in play, so that every lower one has ended. */
  latest: number;
  games: number;
  /** Both games together, and the totals from before results were stored. Most wins first. */
  overall: SeasonRow[];
  /** Whether such totals are among them. */
  hasOpeningBalance: boolean;
  /** Who leads `overall`, and wins the season with its end. */
  leaders: string[];
  byGame: GameSeason[];
  /** Those that met most come first. */
  headToHead: HeadToHead[];
  /** Everyone whom the rest names. */
  people: Named[];
  /** The reader's players. */
  own: string[];
  /** Games whose luck is still being worked out. */
  unreckoned: number;
}
