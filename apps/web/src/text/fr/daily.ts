import type { Catalogue } from "../index.ts";
import { counted, Does, list, object, percent, scored, written } from "./grammar.ts";

const long = (date: string) => written(date, { dateStyle: "long" });

export const daily: Catalogue["daily"] = {
  noSuchDate: "Cette date n’existe pas.",
  notYet: (date) => `Cette boîte s’ouvre le ${long(date)}.`,
  playToday: "Jouer la boîte du jour",
  tomorrow: "Une nouvelle boîte s’ouvre à minuit.",
  uncounted: "Jouée en retard, elle ne compte pas dans ta série.",
  beatExpert: (by) => `Tu bats l’expert de ${counted(by, "point", "points")}\u00a0!`,
  levelWithExpert: "Égalité avec l’expert\u00a0!",
  behindExpert: (by) => `À ${counted(by, "point", "points")} de l’expert`,
  figures: { streak: "Série", played: "Joué" },
  share: "Partager le résultat",
  sharedTitle: (date) => `Dice Night · la boîte du ${long(date)}`,
  sharedScore: (score, expert) =>
    `${counted(score, "point", "points")}${expert === undefined ? "" : ` (l’expert\u00a0: ${expert})`}`,
  sharedAccuracy: (accuracy) => `${percent(accuracy)} de précision`,
  earlier: "Mois précédent",
  later: "Mois suivant",
  days: {
    counted: (date, score) => `${long(date)}\u00a0: ${score}`,
    late: (date, score) => `${long(date)}\u00a0: ${score}, jouée en retard`,
    begun: (date) => `${long(date)}\u00a0: inachevée`,
    open: (date) => `${long(date)}\u00a0: non jouée`,
  },
  pastDays: "Tu peux jouer les jours passés, mais ils n’allongent pas ta série.",
};

export const challenge: Catalogue["challenge"] = {
  friend: "Adversaire",
  title: "Lancer un défi",
  how: "Envoie les mêmes dés à tes amis",
  answer: "Renvoyer ton résultat",
  whoFrom: "De la part de qui\u00a0?",
  sendUnnamed: "Envoyer sans nom",
  compare: "Comparer",
  from: (name) => `${name || "Quelqu’un"} te défie`,
  against: (score) => `À battre\u00a0: ${scored(score)}`,
  oneTry: {
    points: "Un seul essai, avec les mêmes dés. Le plus petit score gagne.",
    throws: "Un seul essai, avec les mêmes dés. Qui fait le moins de lancers gagne.",
    milliseconds: "Un seul essai, avec les mêmes dés. Le meilleur temps gagne.",
  },
  isDaily: (date) => `C’est la boîte du ${long(date)}, et tu n’as que cet essai.`,
  play: "Jouer ces dés",
  own: "C’est ton propre lien",
  ownHow: "Tu as déjà joué ces dés. Envoie le lien à tes amis.",
  draw: "Égalité\u00a0!",
  rounds: "Manche par manche",
  left: (tiles) => `Encore ${tiles.length > 1 ? "ouverts" : "ouvert"}\u00a0: ${list(tiles)}`,
  coached: (who) => `${Does(who, "as", "a")} joué avec le coach.`,
  paused: (who) => `${Does(who, "as", "a")} mis le chrono en pause.`,
  helped: (who) => `Un bot a joué certains coups pour ${object(who)}.`,
  timesUnchecked: "Les coups d’un lien sont vérifiés, mais ses temps ne peuvent pas l’être.",
  damaged: "Ce lien est abîmé ou incomplet. Redemande-le.",
  unknownRules: "Cette page ne connaît pas les règles de ce lien. Essaie de la recharger.",
  illegalMoves: "Les coups de ce lien ne forment pas une partie avec ses dés.",
  otherRules: "Tu as déjà joué ces dés avec d’autres règles.",
};
