import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { counted, dice, list, number } from "./grammar.ts";

const after = (rounds: number) => `Après ${counted(rounds, "manche", "manches")}`;

export const dicenGuide: Catalogue["dicenGuide"] = {
  tiles: (tiles) => `Chaque manche commence avec ces clapets ouverts\u00a0: ${list(tiles)}.`,
  roll: "Lance deux dés et ferme des clapets ouverts dont la somme fait le total. Quand tout est fermé au-dessus de 6, tu peux lancer un seul dé.",
  rollLucky:
    "Lance deux dés. Ferme le clapet égal au total, ou les clapets égaux aux faces\u00a0; si un seul des deux est ouvert, ferme celui-là.",
  twoBoards: "Tu as deux plateaux, et un même coup peut combiner leurs clapets.",
  partners: "Les partenaires font score commun et doivent fermer les deux plateaux.",
  partnerBoard: {
    whenStuck:
      "Un lancer se joue en entier sur un seul plateau\u00a0: le tien ou, s’il n’y va pas, celui de ton partenaire.",
    always: "Un lancer se joue en entier sur un seul plateau\u00a0: le tien ou celui de ton partenaire, au choix.",
  },
  turns: {
    roll: "On joue à tour de rôle, un lancer chacun.",
    whole: "Tu gardes les dés jusqu’à la fin de ta manche. Puis c’est au joueur suivant.",
    together: "Tout le monde lance en même temps, à son rythme. La manche suivante commence quand tous ont fini.",
  },
  turnsInTeams: {
    whole: "Une équipe garde les dés jusqu’à la fin de sa manche, et les partenaires alternent.",
    together: "Les deux équipes lancent en même temps, et les partenaires alternent.",
  },
  unluckySeven: { out: "Un total de 7 met fin à ta manche.", skip: "Un total de 7 est un lancer perdu." },
  untilSeven: "À chaque manche, tu ne fermes rien avant d’avoir fait 7.",
  stuckInRace: "Un lancer qui ne ferme rien est perdu. Chacun joue jusqu’à avoir fermé tous ses clapets.",
  stuck:
    "Si tu peux fermer, tu dois le faire. Sinon, ta manche est finie, et ton score est la somme de tes clapets ouverts.",
  oddWasted: "Un total impair fait seulement perdre le lancer.",
  rescue:
    "Si tu ne peux rien fermer, un double te sauve\u00a0: rouvre le clapet égal au total et reste en jeu, ou arrête-toi.",
  doubleSix: {
    standard: "Sur 6+6, rouvre des clapets dont la somme fait 12.",
    generous: "Sur 6+6, rouvre des clapets dont la somme fait 12 ou moins.",
  },
  dicen: `Fermer ton dernier clapet, c’est un DICEN\u00a0: 0 pour toi, et +${DICEN_PENALTY} pour les autres.`,
  dicenEndsRound: "La manche s’arrête là.",
  othersPlayOn: "Ils continuent à jouer.",
  goals: {
    points: (rounds) => `${after(rounds)}, le plus petit total gagne.`,
    goGo: (rounds) => `${after(rounds)}, qui a fait le moins de lancers gagne.`,
    timeAttack: (rounds) =>
      `${after(rounds)}, le meilleur temps gagne. Tous jouent à la fois, et ton chrono court de ton premier lancer à ton dernier clapet.`,
  },
  ties: "En cas d’égalité, la victoire est partagée.",

  examples: {
    close: (sum, ways) => `Tu fais ${sum}\u00a0? Ferme ${ways.join(", ou ")}.`,
    mix: (sum, first, second) => `Tu fais ${sum}\u00a0? Tu peux combiner\u00a0: le ${first} ici et le ${second} là.`,
    partner: (sum) => `${sum} ne va pas sur ton plateau\u00a0: il va sur celui de ton partenaire.`,
    start: (ways) =>
      ways.length > 0
        ? `Un 7 démarre ta manche. Ferme ${ways.join(", ou ")}.`
        : "Un 7 démarre ta manche, même s’il ne ferme rien.",
  },
  keys: {
    roll: ["R", "Lancer deux dés"],
    rollOne: ["O", "Lancer un dé"],
    pick: ["1 à 9, 0", "Choisir un clapet\u00a0; 0 vaut 10, et les deux touches suivantes 11 et 12"],
    pickSecond: ["Maj + chiffre", "Choisir un clapet du second plateau"],
    close: ["C", "Fermer ou rouvrir les clapets choisis"],
    stop: ["S", "S’arrêter au lieu de rouvrir"],
  },
};

export const tenThousandGuide: Catalogue["tenThousandGuide"] = {
  rollOff: "Chacun lance un dé, et le plus fort commence.",
  turn: (hand) =>
    `Lance ${dice(hand)}. Garde au moins un dé qui rapporte et relance les autres, ou arrête-toi et marque les points du tour.`,
  bust: "Si un lancer ne rapporte rien, tu perds le tour et ses points. Une combinaison se fait en un seul lancer.",
  hotDice: {
    may: "Si tu gardes le dernier dé, c’est une main pleine\u00a0: tu reprends tous les dés et conserves tes points.",
    must: "Si tous les dés rapportent, c’est une main pleine\u00a0: impossible de marquer, il faut relancer. Garde-les, et tu les reprends tous.",
  },
  opening: (least) => `Pour ouvrir, il faut marquer au moins ${number(least)} en un tour.`,
  minimum: (least) => `Pour marquer, il faut toujours au moins ${number(least)}.`,
  inherit: {
    anyone:
      "Quand tu marques, le joueur suivant peut hériter de tes dés restants et des points de ton tour au lieu de repartir de zéro. Tes points te restent acquis.",
    onBoard:
      "Quand tu marques, le joueur suivant peut hériter de tes dés restants et des points de ton tour, s’il a déjà ouvert. Tes points te restent acquis.",
  },
  end: (target) =>
    `Quand quelqu’un atteint ${number(target)}, les autres jouent un dernier tour. Le plus gros total gagne\u00a0; à égalité, le premier arrivé l’emporte.`,
  fiveOnes: "Cinq 1 en un seul lancer font gagner aussitôt.",

  card: {
    caption: "Ce que rapportent les dés",
    face: "Face",
    each: "Seul",
    wins: "gagné",
    flush: (points, runs) =>
      `Suite, ${runs.map(([from, to]) => `de ${from} à ${to}`).join(" ou ")}\u00a0: ${number(points)}`,
    threePairs: (points) => `Trois paires\u00a0: ${number(points)}`,
    twoTriples: (points) => `Deux brelans\u00a0: ${number(points)}`,
  },
  keys: {
    roll: ["R", "Lancer, ou garder et relancer"],
    pick: (hand) => [`1 à ${hand}`, "Choisir un dé\u00a0: d’abord la rangée du haut, depuis la gauche"],
    stay: ["S", "Marquer"],
    inherit: ["I", "Hériter des dés offerts"],
  },
};
