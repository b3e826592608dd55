import type { Setup } from "../game.ts";
import { choice, type RulesOf, readOptions, stepped } from "../options.ts";
import { refusal } from "../refusal.ts";
import { MAX_SEATS } from "../seats.ts";
import { isPlainObject } from "../shape.ts";
import { bothBoards, type TileSet, tileBit, tileSet } from "./tiles.ts";

export const DICEN_OPTIONS = {
  tiles: choice("all", "even", "odds", "easyPeasy", "threeExtreme", "nine", "twelve"),
  lucky: choice(false, true),
  unluckySeven: choice("off", "out", "skip"),
  sevenToGo: choice("off", "retry", "out"),
  format: choice("standard", "lordOfTheBoard", "twoVsTwo"),
  goal: choice("points", "goGo", "timeAttack"),
  rounds: stepped({ min: 1, max: 10, step: 1, default: 4 }),
  reopen: choice("standard", "generous", "off"),
  oddTotals: choice("out", "skip"),
  dicenEndsRound: choice(false, true),
  partnerBoard: choice("whenStuck", "always"),
  turns: choice("roll", "whole", "together"),
};

export type DicenRules = RulesOf<typeof DICEN_OPTIONS>;

export const DICEN_PRESETS = {
  allAtOnce: { turns: "together" },
  printed: {},
  twoVsTwo: { format: "twoVsTwo" },
  pubBox: { tiles: "nine", turns: "whole", reopen: "off" },
} satisfies Record<string, Partial<DicenRules>>;

/** What a DICEN adds to each other side's round. */
export const DICEN_PENALTY = 10;

const TILE_SETS: Record<DicenRules["tiles"], TileSet> = {
  all: tileSet([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
  even: tileSet([2, 4, 6, 8, 10]),
  odds: tileSet([1, 3, 5, 7, 9]),
  easyPeasy: tileSet([1, 2, 3, 4, 5, 6, 7]),
  threeExtreme: tileSet([4, 5, 6, 7, 8, 9, 10]),
  nine: tileSet([1, 2, 3, 4, 5, 6, 7, 8, 9]),
  twelve: tileSet([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
};

const UNITS = { points: "points", goGo: "throws", timeAttack: "milliseconds" } as const;

const PRINTED_SEATS = 4;

/** Where nobody waits for a single roll. */
const PARTY_SEATS = { standard: MAX_SEATS, lordOfTheBoard: 8, twoVsTwo: PRINTED_SEATS };

const TEAMS = [
  [0, 2],
  [1, 3],
];

/** In GO GO and Time Attack every side plays until it has cleared. */
export const isRace = (rules: DicenRules): boolean => rules.goal !== "points";

export const playsAtOnce = (rules: DicenRules): boolean => rules.goal === "timeAttack" || rules.turns === "together";

export function readDicenRules(chosen?: unknown): DicenRules {
  const rules = readOptions(DICEN_OPTIONS, chosen);
  if (rules.unluckySeven !== "off" && rules.sevenToGo !== "off") {
    const message = `Options "unluckySeven" and "sevenToGo" cannot be combined: turn one of them "off".`;
    throw refusal("badRules", message, {
      field: "rules.sevenToGo",
      found: rules.sevenToGo,
      beside: "rules.unluckySeven",
    });
  }
  if (rules.tiles === "twelve" && rules.format !== "standard") {
    const message = `Option "tiles": "twelve" cannot be combined with "format": "${rules.format}".`;
    throw refusal("badRules", message, { field: "rules.tiles", found: rules.tiles, beside: "rules.format" });
  }
  const roundsChosen = isPlainObject(chosen) && chosen.rounds !== undefined;
  return isRace(rules) && !roundsChosen ? { ...rules, rounds: 1 } : rules;
}

export function dicenSetup(rules: DicenRules): Setup {
  const inTeams = rules.format === "twoVsTwo";
  return {
    minSeats: inTeams ? 4 : 1,
    maxSeats: rules.turns === "roll" ? PRINTED_SEATS : PARTY_SEATS[rules.format],
    teams: inTeams ? TEAMS : [],
    unit: UNITS[rules.goal],
    lowestWins: true,
    atOnce: playsAtOnce(rules),
  };
}

/** One board as a round deals it. */
export const freshBoard = (rules: DicenRules): TileSet =>
  rules.unluckySeven === "off" ? TILE_SETS[rules.tiles] : TILE_SETS[rules.tiles] & ~tileBit(7);

/** All of a side's tiles as a round deals them. */
export const freshSide = (rules: DicenRules): TileSet =>
  bothBoards(freshBoard(rules), rules.format === "standard" ? 0 : freshBoard(rules));
