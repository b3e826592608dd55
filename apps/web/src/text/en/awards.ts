import type { Dice } from "@dice-night/engine";
import type { Highlights } from "@dice-night/protocol";
import type { Score, Stressed, Who } from "../game-words.ts";
import { counted, list, number, percent, scored, subjects } from "./grammar.ts";

type Unit = Highlights["unit"];

const whole = (amount: number, unit: Unit) =>
  unit === "throws" ? counted(amount, "throw", "throws") : counted(amount, "point", "points");

export const awards = {
  all: "Awards",
  /** Of two partners, on the TV. */
  wonOf: (wins: number, games: number) => `won ${wins} of ${games}`,
  names: {
    sharpest: "Sharpest",
    luckiest: "Luckiest",
    unluckiest: "Unluckiest",
    bust: "Biggest bust",
    robbed: "Robbed",
    comeback: "Comeback",
  },
  /** Someone who played alone is not named. */
  title: (award: string, holders: readonly Who[]): Stressed =>
    holders.length > 0 ? [`${award}: `, subjects(holders)] : [award, ""],
  details: {
    sharpest: (accuracy: number) => `${percent(accuracy)} of choices were the best one`,
    luckiest: (amount: number, unit: Unit) => `The dice were worth ${whole(amount, unit)}`,
    unluckiest: (amount: number, unit: Unit) => `The dice cost ${whole(amount, unit)}`,
    bust: (points: number) => `Lost ${number(points)} in one turn`,
    robbed: (dice: Dice, amount: number, unit: Unit) => `One roll of ${list(dice)} cost ${whole(amount, unit)}`,
    comeback: (behind: Score) => `Won from ${scored(behind)} behind`,
  },
};
