import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

export const tenThousandRules: Catalogue["tenThousandRules"] = {
  name: "Le\u00a010\u00a0000",
  tagline: "Tente ta chance",
  presets: {
    printed: { name: "L’original", summary: "Cinq dés. Hérite des dés restants." },
    quick: { name: "Rapide", summary: `Le même jeu, en ${number(4000)} points.` },
    farkle: { name: "Farkle", summary: "Six dés, avec trois paires et deux brelans." },
    sixDice: { name: "Six dés, classique", summary: `Trois 1 valent ${number(1000)}, et trois paires 750.` },
  },
  options: {
    dice: { label: "Dés", about: "À six dés, la suite va de 1 à 6, et cinq 1 ne font pas gagner aussitôt." },
    target: { label: "Score à atteindre", about: "Quand quelqu’un y arrive, les autres jouent un dernier tour." },
    opening: { label: "Pour ouvrir", about: "Ce qu’il faut en un tour pour marquer la première fois." },
    minimum: { label: "Minimum par tour", about: "Ce qu’il faut chaque fois pour marquer, points hérités compris." },
    inherit: {
      label: "Qui peut hériter",
      about: "Quand un joueur marque, le suivant peut lancer les dés restants en partant des points de ce tour.",
      values: { anyone: "Tous", onBoard: "Qui a ouvert", off: "Personne" },
    },
    hotDice: {
      label: "Main pleine",
      about: "Garder le dernier dé permet de tous les reprendre, en conservant les points du tour.",
      values: { may: "Arrêt permis", must: "On relance" },
    },
    tripleOnes: { label: "Trois 1 valent", about: "À 300, ce sont juste trois 1 isolés." },
    ofAKind: {
      label: "Carré ou mieux",
      about: `Chaque dé après le troisième double la valeur, ou ajoute celle du brelan. Fixe\u00a0: quatre dés valent ${number(1000)}, cinq ${number(2000)} et six ${number(3000)}.`,
      values: { double: "Double", add: "Ajoute", flat: "Fixe" },
    },
    flush: { label: "Une suite vaut", about: "Tous les dés se suivent, en un seul lancer." },
    threePairs: {
      label: "Trois paires valent",
      about: "À six dés. Les paires peuvent être identiques.",
      values: { 0: "Rien" },
    },
    twoTriples: {
      label: "Deux brelans valent",
      about: "À six dés. Ils peuvent être identiques.",
      values: { 0: "Leur somme" },
    },
  },
  odds: (points) => `En jouant au mieux, un tour rapporte en moyenne ${number(points)} points.`,
};
