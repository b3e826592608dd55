import type { Catalogue } from "../index.ts";
import { de, scored } from "./grammar.ts";

export const bests: Catalogue["bests"] = {
  title: "Records personnels",
  beaten: (name, score) => `Nouveau record pour ${name}\u00a0: ${scored(score)}\u00a0!`,
  first: (name, score) => `Premier résultat ${de(name)} avec ces règles\u00a0: ${scored(score)}. Reste à le battre.`,
  stands: (name, score) => `Record ${de(name)} avec ces règles\u00a0: ${scored(score)}.`,
  recent: (scores) => `Récemment\u00a0: ${scores.map(scored).join(" · ")}`,
  aided: "Le coach ou un bot a aidé\u00a0: cette partie ne compte pas pour les records.",
  paused: "Une pause a arrêté le chrono\u00a0: cette partie ne compte pas pour les records.",
  delete: "Effacer",
  deleteSure: (name) => `Effacer le record ${de(name)}`,
};
