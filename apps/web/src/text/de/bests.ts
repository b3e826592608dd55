import type { Catalogue } from "../index.ts";
import { scored } from "./grammar.ts";

export const bests: Catalogue["bests"] = {
  title: "Rekorde",
  beaten: (name, score) => `Neuer Rekord für ${name}: ${scored(score)}!`,
  first: (name, score) => `Erstes Ergebnis von ${name} mit diesen Regeln: ${scored(score)}. Geht’s besser?`,
  stands: (name, score) => `Rekord von ${name} mit diesen Regeln: ${scored(score)}.`,
  recent: (scores) => `Zuletzt: ${scores.map(scored).join(" · ")}`,
  aided: "Der Coach oder ein Bot hat geholfen, darum zählt das nicht als Rekord.",
  paused: "Eine Pause hat die Uhr angehalten, darum zählt das nicht als Rekord.",
  delete: "Löschen",
  deleteSure: (name) => `Rekord von ${name} löschen`,
};
