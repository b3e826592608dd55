import type { Catalogue } from "../index.ts";
import { amount, cost, Owned, object, percent } from "./grammar.ts";

export const coach: Catalogue["coach"] = {
  title: "Coach",
  waits: "De coach helpt als er iets te kiezen is.",
  toWin: (chance) => `${percent(chance, 1)} winkans`,
  bestOnAverage: "gemiddeld het best",
  worse: (by, unit) => `${amount(by, unit)} slechter`,
  thinking: "De coach denkt na…",
  best: "beste",
  waitsForMove: "De coach spreekt na je keuze.",
  wasBest: (move) => `★ ${move}`,
  better: (move) => `Beter: ${move}`,
  found: (who) => `De beste zet, door ${object(who)} gevonden`,
  cost: (who, lost) => `${Owned(who, "laatste keuze")} kostte ${cost(lost)}`,
};
