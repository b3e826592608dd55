import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { amount, percent } from "./grammar.ts";

export const dicenRules: Catalogue["dicenRules"] = {
  name: "DICEN",
  tagline: "Ferme la boîte",
  presets: {
    allAtOnce: { name: "Tous à la fois", summary: "Chacun ses dés, aucune attente." },
    printed: { name: "L’original", summary: "Un lancer chacun, à tour de rôle." },
    twoVsTwo: { name: "2 VS 2", summary: "Deux équipes. Ton lancer peut servir à ton partenaire." },
    pubBox: { name: "Bistrot", summary: "Neuf clapets. Lance tant que tu peux fermer." },
  },
  variants: {
    twoVsTwo: { name: "2 VS 2", summary: "Deux équipes. Un lancer injouable va sur le plateau de ton partenaire." },
    lucky: { name: "Lucky", summary: "Ferme le clapet égal au total, ou les clapets égaux aux faces." },
    even: { name: "Even", summary: "Seulement 2, 4, 6, 8 et 10. Un total impair ne ferme rien." },
    odds: { name: "Odds", summary: "Seulement 1, 3, 5, 7 et 9." },
    easyPeasy: { name: "Easy Peasy", summary: "Seulement les clapets 1 à 7." },
    threeExtreme: { name: "3 Extreme", summary: "Seulement les clapets 4 à 10." },
    nine: { name: "Neuf clapets", summary: "Les clapets 1 à 9, comme sur la boîte traditionnelle." },
    twelve: { name: "Douze clapets", summary: "Les clapets 1 à 12, un plateau chacun, sans équipes." },
    unluckySeven: {
      name: "Unlucky Number 7",
      summary: "Pas de clapet 7, et un total de 7 met fin à ta manche.",
    },
    sevenToGo: { name: "7 TO GO", summary: "À chaque manche, tu ne fermes rien avant d’avoir fait un total de 7." },
    lordOfTheBoard: { name: "Lord of the Board", summary: "Deux plateaux chacun, qu’un coup peut combiner." },
    goGo: { name: "GO GO", summary: "Pas d’élimination. Ferme tout en un minimum de lancers." },
    timeAttack: {
      name: "Time Attack",
      summary: "Tous jouent à la fois, sans élimination. Ferme tout au plus vite.",
    },
  },
  basic: { name: "Basic", summary: "Les clapets 1 à 10." },
  variantGroups: { tiles: "Clapets", dice: "Dés", format: "Plateaux", goal: "But" },
  readings: {
    sevenWasted: "Pas de clapet 7, et un total de 7 est un lancer perdu.",
    oneTryForSeven: "Fais 7 au premier lancer de la manche, ou elle est finie pour toi.",
    eitherBoard: "Deux équipes. Un lancer va sur ton plateau ou celui de ton partenaire.",
  },
  options: {
    turns: {
      label: "Ordre de jeu",
      about:
        "Tour à tour (un lancer chacun), il y a 4 places. Sinon 30, ou 8 dans Lord of the Board\u00a0; 2 VS 2 reste à 4.",
      values: { roll: "Tour à tour", whole: "Jusqu’au bout", together: "Tous à la fois" },
    },
    rounds: {
      label: "Manches",
      about: "Leurs scores s’additionnent. GO GO et Time Attack n’en ont qu’une, sauf si tu en veux plus.",
    },
    reopen: {
      label: "Un double sauve",
      about:
        "Si un double ne ferme rien, tu peux rouvrir le clapet égal au total et rester en jeu. Sur 6+6, tu choisis les clapets.",
      values: { standard: "6+6 rouvre 12", generous: "6+6 jusqu’à 12", off: "Jamais" },
    },
    dicenEndsRound: {
      label: "Après un DICEN",
      about: `S’il termine la manche, ceux qui sont encore en jeu comptent leurs clapets ouverts, plus les ${DICEN_PENALTY} points.`,
      values: { false: "On continue", true: "Manche finie" },
    },
    oddTotals: {
      label: "Un total impair",
      about: "Dans Even. S’il élimine, une manche sur deux s’arrête au premier lancer.",
      values: { out: "Manche finie", skip: "Lancer perdu" },
    },
    unluckySeven: {
      label: "Un total de 7",
      about: "Dans Unlucky Number 7. Ne perdre que le lancer le rend plus facile que le jeu de base.",
      values: { out: "Manche finie", skip: "Lancer perdu" },
    },
    sevenToGo: {
      label: "Essais pour le 7",
      about: "Dans 7 TO GO. Avec un seul essai, cinq joueurs sur six sont aussitôt éliminés.",
      values: { retry: "Sans limite", out: "Un seul" },
    },
    partnerBoard: {
      label: "Plateau partenaire",
      about: "Dans 2 VS 2\u00a0: quand tu peux y jouer un lancer plutôt que sur le tien.",
      values: { whenStuck: "Si ça bloque", always: "Toujours" },
    },
  },
  odds: {
    throws: (throws) => `En jouant au mieux, il faut en moyenne ${amount(throws, "throws")} pour tout fermer.`,
    points: (points, dicenChance) =>
      `En jouant au mieux, une manche vaut en moyenne ${amount(points, "points")}, avec ${percent(dicenChance, 1)} de chances de DICEN.`,
  },
};
