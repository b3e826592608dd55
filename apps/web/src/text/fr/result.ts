import type { Catalogue } from "../index.ts";
import { counted, Does, everyone, ordinal, scored } from "./grammar.ts";

export const result: Catalogue["result"] = {
  wins: (winner) => `${Does(winner, "gagnes", "gagne")}\u00a0!`,
  winsBy: (winner, margin) =>
    `${Does(winner, "gagnes", "gagne")} avec ${margin.unit === "points" ? counted(margin.value, "point", "points") : scored(margin)} d’avance\u00a0!`,
  shared: (winners) =>
    winners.length > 3
      ? `Victoire partagée à ${winners.length}\u00a0!`
      : `Victoire partagée\u00a0: ${everyone(winners)}\u00a0!`,
  reachedFirst: "À total égal, qui l’atteint d’abord gagne.",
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
