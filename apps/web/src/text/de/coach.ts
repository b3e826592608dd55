import type { Catalogue } from "../index.ts";
import { amount, cost, has, percent } from "./grammar.ts";

export const coach: Catalogue["coach"] = {
  title: "Coach",
  waits: "Der Coach hilft, wenn es eine Wahl gibt.",
  toWin: (chance) => `${percent(chance, 1)} Sieg`,
  bestOnAverage: "im Schnitt am besten",
  worse: (by, unit) => `${amount(by, unit)} schlechter`,
  thinking: "Der Coach überlegt\u00a0…",
  best: "am besten",
  waitsForMove: "Der Coach meldet sich nach dem Zug.",
  wasBest: (move) => `★ ${move}`,
  better: (move) => `Besser: ${move}`,
  found: (who) => `${has(who)} den besten Zug gefunden`,
  cost: (who, lost) => `${has(who)} ${cost(lost)} verschenkt`,
};
