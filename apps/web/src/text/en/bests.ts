import type { Score } from "../game-words.ts";
import { scored } from "./grammar.ts";

export const bests = {
  title: "Personal bests",
  beaten: (name: string, score: Score) => `New best for ${name}: ${scored(score)}!`,
  first: (name: string, score: Score) => `${name}’s first result with these rules: ${scored(score)}. Now beat it.`,
  stands: (name: string, score: Score) => `${name}’s best with these rules: ${scored(score)}.`,
  recent: (scores: readonly Score[]) => `Recent: ${scores.map(scored).join(" · ")}`,
  aided: "The coach or a bot helped in this game, so it sets no personal best.",
  paused: "A pause stopped the clock, so this run sets no personal best.",
  delete: "Delete",
  deleteSure: (name: string) => `Delete ${name}’s best`,
};
