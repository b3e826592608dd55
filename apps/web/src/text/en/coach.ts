import type { Cost, Who } from "../game-words.ts";
import { amount, cost, object, percent, whose } from "./grammar.ts";

export const coach = {
  title: "Coach",
  waits: "The coach speaks when there is a choice.",
  toWin: (chance: number) => `${percent(chance, 1)} to win`,
  bestOnAverage: "best on average",
  worse: (by: number, unit: "points" | "throws") => `${amount(by, unit)} worse`,
  thinking: "The coach is thinking…",
  best: "best",
  waitsForMove: "The coach speaks after your choice.",
  wasBest: (move: string) => `★ ${move}`,
  better: (move: string) => `Better: ${move}`,
  found: (who: Who) => `The best move, found by ${object(who)}`,
  cost: (who: Who, lost: Cost) => `${cost(lost)} lost by ${whose(who)} last choice`,
};
