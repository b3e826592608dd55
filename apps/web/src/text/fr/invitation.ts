import type { Catalogue } from "../index.ts";
import { counted, dice, list, number, plural } from "./grammar.ts";

export const invitation: Catalogue["invitation"] = {
  invites: (host) => (host ? `${host} t’invite à` : "On t’invite à"),
  areHere: (names) =>
    names.length > 3
      ? `${names[0]} et ${names.length - 1} autres sont là.`
      : `${list(names)} ${plural(names.length, "est", "sont")} là.`,
  lasts: (minutes) => `Environ ${counted(minutes, "minute", "minutes")}.`,
  underWay: "La partie a commencé.",
  join: {
    ownTable: "Ouvrir la table",
    seat: "Prendre place",
    lastSeat: "Prendre la dernière place",
    queue: "Regarder en attendant",
    watch: "Rejoindre le public",
  },
  justWatch: "Juste regarder",
  returners: "Déjà joué ici\u00a0? Touche ton nom.",
};

export const primer: Catalogue["primer"] = {
  title: "Comment jouer",
  dicen: {
    roll: "Lance les dés.",
    untilSeven: "Rien ne ferme avant ton premier 7.",
    sevenFirst: "Ton premier lancer doit faire 7.",
    sevenOut: "Un 7 finit ta manche.",
    sevenWasted: "Un 7 ne ferme rien.",
    close: "Ferme des clapets qui font ce total.",
    closeLucky: "Ferme le total, ou les deux faces.",
    twoBoards: "Tu as deux plateaux.",
    partnerBoard: { whenStuck: "Sinon, ceux de ton partenaire.", always: "Les tiens ou ceux de ton partenaire." },
    openCounts: { own: "Ce qui reste ouvert compte.", team: "Ce que l’équipe laisse ouvert compte." },
    clear: { own: "Ferme-les tous.", team: "Fermez vos deux plateaux." },
    wins: { points: "Le plus bas gagne.", goGo: "Le moins de lancers gagne.", timeAttack: "Le meilleur temps gagne." },
  },
  tenThousand: {
    roll: (hand) => `Lance ${dice(hand)}. Les 1, les 5 et les brelans rapportent.`,
    risk: "Marque tes points ou relance le reste\u00a0: si rien ne rapporte, tu les perds.",
    race: (target) => `Objectif\u00a0: ${number(target)}.`,
    wins: "Le plus haut gagne.",
  },
};
