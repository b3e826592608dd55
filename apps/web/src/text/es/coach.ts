import type { Catalogue } from "../index.ts";
import { amount, cost, does, percent } from "./grammar.ts";

export const coach: Catalogue["coach"] = {
  title: "Entrenador",
  waits: "El entrenador opina si hay que elegir.",
  toWin: (chance) => `${percent(chance, 1)} de ganar`,
  bestOnAverage: "la mejor de media",
  worse: (by, unit) => `${amount(by, unit)} peor`,
  thinking: "El entrenador piensa…",
  best: "la mejor",
  waitsForMove: "El entrenador opina tras tu jugada.",
  wasBest: (move) => `★ ${move}`,
  better: (move) => `Mejor: ${move}`,
  found: (who) => `${does(who, "Encontraste", "encontró")} la mejor jugada`,
  cost: (who, lost) => `${does(who, "Perdiste", "perdió")} ${cost(lost)}`,
};
