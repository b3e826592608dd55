import type { Catalogue } from "../index.ts";
import { counted, Does, de, everyone, ordinal, scored } from "./grammar.ts";

export const result: Catalogue["result"] = {
  wins: (winner) => `${Does(winner, "gagnes", "gagne")}\u00a0!`,
  winsBy: (winner, margin) =>
    `${Does(winner, "gagnes", "gagne")} avec ${margin.unit === "points" ? counted(margin.value, "point", "points") : scored(margin)} d’avance\u00a0!`,
  shared: (winners) =>
    winners.length > 3
      ? `Victoire partagée à ${winners.length}\u00a0!`
      : `Victoire partagée\u00a0: ${everyone(winners)}\u00a0!`,
  yourPlace: (place, sides) => `Tu finis à la ${ordinal(place)} place sur ${sides}.`,
  alone: (who, score) => `${Does(who, "finis", "finit")} ${score.unit === "points" ? "à" : "en"} ${scored(score)}`,
  sharePicture: "Partager l’image",
  noPicture: "Ce navigateur n’a pas pu dessiner l’image.",
  review: "Simple chance\u00a0? Voir l’analyse",
  changeGame: "Changer de jeu ou de place",
  standings: "Classement du soir",
  player: "Joueur",
  partners: "Duo",
  points: "Points",
  pointsHow: "Une partie vaut 1 point, plus 1 par personne ou équipe derrière toi.",
  won: "Gagné",
  played: "Joué",
};

export const bests: Catalogue["bests"] = {
  title: "Records personnels",
  short: (score) => `Record\u00a0: ${scored(score)}`,
  beaten: (name, score) => `Nouveau record pour ${name}\u00a0: ${scored(score)}\u00a0!`,
  first: (name, score) => `Premier résultat ${de(name)} avec ces règles\u00a0: ${scored(score)}. Reste à le battre.`,
  stands: (name, score) => `Record ${de(name)} avec ces règles\u00a0: ${scored(score)}.`,
  recent: (scores) => `Récemment\u00a0: ${scores.map(scored).join(" · ")}`,
  aided: "Le coach ou un bot a aidé\u00a0: cette partie ne compte pas pour les records.",
  paused: "Une pause a arrêté le chrono\u00a0: cette partie ne compte pas pour les records.",
  delete: "Effacer",
  deleteSure: (name) => `Effacer le record ${de(name)}`,
};
