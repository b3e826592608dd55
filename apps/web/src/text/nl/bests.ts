import type { Catalogue } from "../index.ts";
import { scored } from "./grammar.ts";

export const bests: Catalogue["bests"] = {
  title: "Je records",
  beaten: (name, score) => `Nieuw record voor ${name}: ${scored(score)}!`,
  first: (name, score) => `Eerste resultaat van ${name} met deze regels: ${scored(score)}. Kan het beter?`,
  stands: (name, score) => `Record van ${name} met deze regels: ${scored(score)}.`,
  recent: (scores) => `Onlangs: ${scores.map(scored).join(" · ")}`,
  aided: "De coach of een bot hielp mee, dus dit spel telt niet voor een record.",
  paused: "De klok stond even stil, dus dit spel telt niet voor een record.",
  delete: "Wis",
  deleteSure: (name) => `Wis record van ${name}`,
};
