import type { Catalogue } from "../index.ts";
import { ordinal } from "./grammar.ts";

export const tv: Catalogue["tv"] = {
  title: "Télé",
  newTable: "Ouvrir une table",
  newTableHow: "Le premier téléphone à la rejoindre en sera l’hôte.",
  orCode: "Ou affiche une table déjà ouverte.",
  letters: "Lettres",
  erase: "Effacer",
  show: "Afficher",

  joinAt: (host) => `Pour jouer\u00a0: ${host}`,
  hideCode: "Cacher le code",
  showCode: "Voir le code",
  mute: "Couper le son",
  unmute: "Mettre le son",
  gameOfEvening: (count) => `${ordinal(count)} partie de la soirée`,
  waiting: "En attente de joueurs",
  firstHosts: "Qui arrive en premier sera l’hôte",
};
