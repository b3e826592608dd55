import type { Who } from "../game-words.ts";
import type { Catalogue } from "../index.ts";
import {
  amount,
  chance,
  cost,
  counted,
  Does,
  de,
  dice,
  does,
  estimate,
  list,
  number,
  object,
  plural,
  toWhom,
  Whose,
  whose,
} from "./grammar.ts";

type Figures = Parameters<Catalogue["review"]["verdicts"]["dice"]>[0];

const favoured = ({ winner, loser, dice, unit }: Figures) =>
  `les dés ${toWhom("ont donné", dice < 0 ? loser : winner)} ${amount(Math.abs(dice), unit)} d’avance sur ${object(dice < 0 ? winner : loser)}`;

const both = (figures: Figures) => `${favoured(figures)}, et les choix ${estimate(figures.choices)}`;

const alone = ({ loser, dice, choices, unit }: Figures) =>
  `les dés ${toWhom(dice < 0 ? "ont coûté" : "ont fait gagner", loser)} ${amount(Math.abs(dice), unit)}, et ${loser.mine ? "tes" : "ses"} choix ${choices > 0 ? `ont coûté ${amount(choices, unit)}` : "n’ont rien coûté"}`;

const choseBetter = ({ winner, loser, choices, unit }: Figures) =>
  `${does(winner, "as", "a")} pris ${amount(choices, unit)} d’avance sur ${object(loser)} par ${winner.mine ? "tes" : "ses"} choix`;

const chancesOf = (who: Who) => (who.mine ? "tes chances" : `les chances ${de(object(who))}`);

export const review: Catalogue["review"] = {
  title: "Revoir et analyser",
  openTitle: "Ouvrir une partie",
  openHow: "Choisis une partie téléchargée depuis une page d’analyse.",
  choose: "Choisir un fichier",
  faults: {
    damaged: "Cette partie est abîmée.",
    wrongKind:
      "Ce fichier n’est pas une partie enregistrée. Choisis-en un obtenu avec «\u00a0Télécharger la partie\u00a0».",
    cutOff: "Cette partie est incomplète ou abîmée. Télécharge-la de nouveau.",
  },
  download: "Télécharger la partie",
  unfinished: "Cette partie n’a pas été jouée jusqu’au bout.",
  altered: "Cette partie a été modifiée\u00a0: son résultat ne compte pas.",
  seedFits: "Tous les lancers découlent du tirage initial de cette partie\u00a0: aucun n’a été modifié.",
  seedBroken: "Ses lancers ne découlent pas de son tirage initial.",

  position: "Position",
  moveOf: (shown, count) => `Coup ${number(shown)} sur ${number(count)}`,
  madeBy: { clock: "Joué par le minuteur", standIn: "Joué par un remplaçant" },
  first: "Au début",
  previous: "Coup précédent",
  play: "Lecture",
  pause: "Pause",
  next: "Coup suivant",
  last: "À la fin",

  backToTable: "Retour à la table",
  luck: "Était-ce la chance\u00a0?",
  solving: "Calcul des meilleurs coups…",
  failed: "L’analyse est impossible pour l’instant.",
  verdicts: {
    rolledAway: ({ loser }) =>
      `Non\u00a0: ${does(loser, "tenais", "tenait")} la victoire, et un lancer de trop a tout gâché.`,
    finish: ({ loser, best, played }) =>
      `Pas seulement\u00a0: en fin de partie, un choix a fait tomber ${chancesOf(loser)} de ${chance(best)} à ${chance(played)}.`,
    automatic: ({ loser, automatic, unit }) =>
      `Non\u00a0: les coups du minuteur ou d’un remplaçant ont pesé le plus, et ${toWhom("ont coûté", loser)} ${amount(automatic, unit)}.`,
    automaticFinish: ({ loser }) =>
      `Pas seulement\u00a0: le minuteur ou un remplaçant a mal joué la fin de partie pour ${object(loser)}.`,
    dice: (figures) => `Oui\u00a0: ${favoured(figures)}.`,
    mostlyDice: (figures) => `En grande partie\u00a0: ${both(figures)}.`,
    both: (figures) => `En partie\u00a0: ${both(figures)}.`,
    mostlyChoices: (figures) => `Pas vraiment\u00a0: ${both(figures)}.`,
    choices: (figures) => `Non\u00a0: à chance égale, ${choseBetter(figures)}.`,
    choicesDespiteDice: (figures) =>
      `Non\u00a0: ${choseBetter(figures)}, malgré un retard de ${estimate(-figures.dice)} aux dés.`,
    timing: ({ winner }) =>
      `Seulement au bon moment\u00a0: sur toute la partie, ni les dés ni les choix n’ont joué pour ${object(winner)}.`,
    shared: (figures) => `Égalité à l’arrivée, et ${favoured(figures)}.`,
    timed: (figures) => `La vitesse compte aussi, mais ${favoured(figures)}.`,
    aloneDice: (figures) => `${figures.choices > 0 ? "En grande partie" : "Oui"}\u00a0: ${alone(figures)}.`,
    aloneChoices: (figures) => `Moins que les choix\u00a0: ${alone(figures)}.`,
    aloneTimed: (figures) => `La vitesse compte aussi, mais ${alone(figures)}.`,
    unfinished: (figures) => `Jusqu’ici, ${alone(figures)}.`,
  },
  whose: "Joueur analysé",
  accuracy: "Précision",
  bestOf: (best, choices) => `${number(best)} choix sur ${number(choices)}`,
  dice: "Dés",
  choices: "Choix",
  slips: (count) => plural(count, "erreur à la fin", "erreurs à la fin"),
  finish: (count, most, who) =>
    count === 1
      ? `En fin de partie, un choix ${toWhom("a coûté", who)} ${chance(most)} de chances de gagner.`
      : `En fin de partie, ${number(count)} choix ${toWhom("ont coûté", who)} jusqu’à ${chance(most)} de chances de gagner chacun.`,
  units: { points: "points", throws: "lancers" },
  automatic: (moves, who) =>
    `Le minuteur ou un remplaçant a joué ${counted(moves, "coup", "coups")} pour ${object(who)}. Ces coups-là ne sont imputés à personne.`,
  race: "La course",
  raceMeaning: ({ kind, lowerIsBetter }) =>
    `${kind === "scores" ? "Les totaux" : "Le total vers lequel chacun se dirigeait"}, coup par coup.${lowerIsBetter ? " Le plus petit, donc le meilleur, est en haut." : ""}`,
  costliest: "Les choix les plus coûteux",
  flawless: (who) => `${Does(who, "as", "a")} toujours trouvé le meilleur coup.`,
  noChoices: (who) => `${Does(who, "n’as", "n’a")} fait aucun choix.`,
  showMove: (move) => `Voir le coup ${number(move)}`,
  showMore: "Voir plus",
  played: (who, move) => `${Whose(who, "coup")}\u00a0: ${move}`,
  cost: (lost) => `Coût\u00a0: ${cost(lost)}`,
  reasons: {
    outTotals: (best, played, who) =>
      `Avec le meilleur coup, ${best === 0 ? "aucun total ne peut" : counted(best, "total peut", "totaux peuvent")} ${who.mine ? "t’éliminer" : `éliminer ${object(who)}`}, contre ${played} ici.`,
    outChance: (best, played) =>
      `Avec le meilleur coup, le risque d’élimination au lancer suivant est de ${chance(best)}, au lieu de ${chance(played)}.`,
    wastedChance: (best, played) =>
      `Avec le meilleur coup, le risque de perdre le lancer suivant est de ${chance(best)}, au lieu de ${chance(played)}.`,
    fitChance: (best, played) =>
      `Le meilleur lancer ferme quelque chose dans ${chance(best)} des cas, au lieu de ${chance(played)}.`,
    risk: (points, risk) =>
      `Relancer mettait ${number(points)} points en jeu, avec ${chance(risk)} de risque de tout perdre.`,
    stayedEarly: (points, count, toScore) =>
      `Il était trop tôt pour marquer ${number(points)}\u00a0: lancer ${dice(count)} rapporte dans ${chance(toScore)} des cas.`,
    diceInHand: (best, played) =>
      `Le meilleur coup laisse ${counted(best, "dé", "dés")} à lancer, au lieu de ${played}.`,
    keptPoints: (best, played) => `Le meilleur coup garde ${number(best)} points, au lieu de ${number(played)}.`,
    offerTaken: (points, count, risk) =>
      `Les ${number(points)} points offerts ne valaient pas le risque (${chance(risk)}) de tout perdre avec ${dice(count)}.`,
    offerDeclined: (points, count, risk) =>
      `Les ${number(points)} points offerts valaient le risque (${chance(risk)}) de tout perdre avec ${dice(count)}.`,
    certainWin: "Marquer assurait la victoire, et relancer l’a mise en danger.",
    winChance: (best, played) => `Le meilleur coup gagne dans ${chance(best)} des cas, au lieu de ${chance(played)}.`,
    slightlyMoreWins: "Le meilleur coup gagne un peu plus souvent.",
    average: (best, played, unit) =>
      `Avec le meilleur coup, la manche fait en moyenne ${amount(best, unit)}, au lieu de ${estimate(played)}.`,
    aheadOnAverage: (by, unit) => `En moyenne, le meilleur coup fait gagner ${amount(by, unit)}.`,
  },
  atStake: (points) => `${number(points)} points avant ces dés`,
  mistake: (played, better, lost) => `${played}. Mieux\u00a0: ${better}. Coût\u00a0: ${cost(lost)}.`,

  puzzles: {
    start: "Faire mieux",
    count: (count) => `Rejoue ${count === 1 ? "le choix le plus coûteux" : `les ${count} choix les plus coûteux`}`,
    title: (place, count) => `Exercice ${place} sur ${count}`,
    task: (who) => `Trouve ${whose(who, "meilleur coup")}.`,
    right: "C’est le meilleur coup\u00a0!",
    inGame: (played, lost) => `Dans la partie\u00a0: ${played}, ce qui a coûté ${cost(lost)}.`,
    wrong: {
      same: (lost) => `Comme dans la partie, ça coûte ${cost(lost)}.`,
      closer: (lost) => `C’est mieux, mais ça coûte ${cost(lost)}.`,
      other: (lost) => `Ça coûte ${cost(lost)}.`,
    },
    retry: "Réessayer",
    previous: "Exercice précédent",
    next: "Exercice suivant",
    skip: "Passer l’exercice",
    leave: "Retour à l’analyse",
    done: "Terminé",
  },

  rolls: "Les lancers",
  rollsMeaning: (thrown, each) =>
    `${counted(thrown, "dé lancé", "dés lancés")}. Avec des dés équilibrés, chaque face sort ${estimate(each)} fois en moyenne (la ligne)\u00a0; une partie courte s’en écarte beaucoup.`,
};

export const diceCheck: Catalogue["diceCheck"] = {
  title: "Contrôle des dés",
  fair: (rolls) =>
    rolls === 1
      ? "Le seul lancer a été recalculé\u00a0: il n’a pas été modifié après le début."
      : `Les ${number(rolls)} lancers ont été recalculés\u00a0: aucun n’a été modifié après le début.`,
  ownEntropy: {
    included:
      "Un nombre tiré au hasard par cet appareil entre dans leur calcul\u00a0: personne n’a pu les choisir d’avance.",
    missing:
      "Le nombre tiré au hasard par cet appareil n’a pas servi, peut-être faute de connexion au début. On ne peut donc pas exclure que le serveur ait choisi un secret qui l’arrange.",
    notPlaying:
      "Cet appareil n’a fourni aucun nombre au hasard\u00a0: pour ce qui avait été promis, il se fie à la partie enregistrée.",
  },
  restored: (rolls) =>
    `${counted(rolls, "lancer recalculé", "lancers recalculés")}\u00a0: tout découle des secrets du serveur.`,
  laterSecret: (move) =>
    `Le serveur est reparti d’une sauvegarde, avec un nouveau secret dès le coup ${number(move)}. Ce contrôle n’exclut pas qu’il l’ait choisi à son avantage.`,
  unchecked: "Impossible de contrôler les dés.",
  noSecret: "Il faut pour cela le secret du serveur, révélé à la fin de la partie.",
  untrusted: "Ne te fie pas à ces dés.",
  wrongSecret: "Le secret du serveur n’est pas celui qu’il avait scellé avant la partie.",
  changed: "Un lancer a été modifié.",
  changedRoll: (move, found, expected) =>
    `Le coup ${number(move)} montre ${list(found)}, au lieu de ${list(expected)}.`,
};
