import { type Combination, type Offer, pointsOf } from "@dice-night/engine/ten-thousand";
import type { Catalogue } from "../index.ts";
import { counted, Does, de, dice, everyone, inWords, list, number, object, percent } from "./grammar.ts";

const WHOLE_HANDS = { flush: "une suite", threePairs: "trois paires", twoTriples: "deux brelans" };

const combination = ({ kind, faces }: Combination) =>
  kind === "singles" || kind === "ofAKind" ? `${inWords(faces.length)}\u00a0${faces[0]}` : WHOLE_HANDS[kind];

const itemised = (combinations: readonly Combination[]) =>
  combinations.map((each) => `${combination(each)} (${number(each.points)})`).join(" + ");

const worth = (combinations: readonly Combination[]) =>
  `${number(pointsOf(combinations))} points pour ${list(combinations.map(combination))}`;

const diceInFigures = (count: number) => counted(count, "dé", "dés");

const offer = ({ points, diceLeft }: Offer) => `${number(points)} sur ${diceInFigures(diceLeft)}`;

const terms = (offered: Offer, chance: number) => `${offer(offered)}\u00a0: réussite ${percent(chance)}`;

const breakdown = (before: number, combinations: readonly Combination[]) =>
  `${before > 0 ? `déjà ${number(before)} + ` : ""}${itemised(combinations)}`;

export const tenThousand: Catalogue["tenThousand"] = {
  turn: "Tour",
  firstTo: (target) => `Objectif ${number(target)}`,
  rollOff: "Qui débute\u00a0?",
  lastTurns: "Dernier tour",

  needs: (opening) => `ouvre à ${number(opening)}`,
  goal: (target) => `Il faut atteindre ${number(target)}.`,
  turnBefore: (who) => Does(who, "avais", "avait"),
  tasks: { stayOrRoll: "Marque ou relance", rollOn: "Relance", inherit: "Hérite, ou lance tout" },
  thisTurn: "Ce tour",
  soFar: "en jeu",
  die: (face, place) => (face ? `Dé ${place}\u00a0: ${face}` : `Dé ${place}`),
  breakdown,
  worth,
  offer: terms,
  offerFrom: (from, to) => `${Does(from, "as", "a")} marqué. ${Does(to, "hérites", "hérite")}\u00a0?`,
  stakes: {
    open: (more) => ["Encore ", number(more), " pour ouvrir"],
    stay: (more) => ["Encore ", number(more), " pour marquer"],
    needsToPass: (more, leader) => [
      "Encore ",
      number(more),
      leader.mine ? " pour te dépasser" : ` pour dépasser ${object(leader)}`,
    ],
    mustRollOn: ["Main pleine\u00a0: ", "il faut relancer"],
    stayWins: ["", "Marquer, c’est gagner"],
    stayCloses: ["Marquer lance le ", "dernier tour"],
    stayLeads: (by) => ["Marquer donne ", number(by), " d’avance"],
    stayBehind: (by, leader) =>
      by > 0
        ? ["Marquer laisse ", number(by), ` de retard sur ${object(leader)}`]
        : ["Marquer ", "égalise seulement", ` avec ${object(leader)}`],
  },

  rollOne: "Lancer pour l’ordre",
  roll: "Lancer",
  rollFresh: (hand) => `Lancer les ${inWords(hand)}`,
  inherit: "Hériter",
  inheritPoints: (points) => `Hériter de ${number(points)}`,
  chooseAbove: "Choisis au-dessus",
  rollOn: (count) => `Lancer ${diceInFigures(count)}`,
  keep: (faces) => `Garder ${faces.join(", ")}`,
  keepAndRoll: (faces) => `Garder ${faces.join(", ")} et relancer`,
  pickStarred: "d’abord les dés\u00a0★",
  toScore: (chance) => `${percent(chance)} de réussite`,
  stay: "Marquer",
  stayOn: (points) => `Marquer ${number(points)}`,
  offers: (next, count) => (next.mine ? `te laisse ${dice(count)}` : `laisse ${dice(count)} à ${object(next)}`),
  needsToOpen: (opening) => `${number(opening)} pour ouvrir`,
  needsToStay: (least) => `${number(least)} pour marquer`,
  mustRollOn: "main pleine\u00a0: relance",
  loses: "perd la partie",
  warnings: {
    losesForCertain: { question: "Dernier tour\u00a0: si tu marques, tu perds.", anyway: "Oui, marquer" },
    risksTheWin: { question: "Marque, et tu gagnes. Relance, et tu peux perdre.", anyway: "Oui, relancer" },
  },
  votes: { stay: "Marquer", keep: "Relancer", roll: "Tout lancer", inherit: "Hériter" },

  prompts: {
    rollOff: "Le dé le plus fort commence.",
    roll: (withPairs) => `Il faut un 1, un 5, un brelan${withPairs ? ", trois paires" : ""} ou une suite.`,
    pick: "Touche les dés que tu veux garder. Un lancer nul perd le tour.",
  },

  rolledOff: (who, face) => `${Does(who, "fais", "fait")} ${face}.`,
  tied: (all) => `Égalité entre ${all.length > 3 ? `${all.length} joueurs` : everyone(all)}\u00a0: on relance.`,
  starts: (who) => `${Does(who, "commences", "commence")}.`,
  inherited: (who, offered) => `${Does(who, "hérites", "hérite")} de ${offer(offered)}.`,
  kept: (who, combinations) => `${Does(who, "gardes", "garde")} ${itemised(combinations)}.`,
  rolled: (who, faces) => `${Does(who, "fais", "fait")} ${faces.join(", ")}.`,
  hotDice: (hand) => `Main pleine\u00a0: les ${dice(hand)} peuvent être relancés.`,
  bust: (who, lost) => `Aucun point. ${Does(who, "perds", "perd")} ${lost > 0 ? number(lost) : "le tour"}.`,
  stayed: (who, points, before, combinations) =>
    `${Does(who, "marques", "marque")} ${number(points)}\u00a0: ${breakdown(before, combinations)}.`,
  stayedBriefly: (who, points) => `${Does(who, "marques", "marque")} ${number(points)}.`,
  onBoard: (who) => `${Does(who, "as", "a")} ouvert.`,
  offered: (who, offered, chance) => `${Does(who, "peux", "peut")} hériter de ${terms(offered, chance)}.`,
  reached: (who, total) => `${Does(who, "atteins", "atteint")} ${number(total)}. Les autres jouent un dernier tour.`,
  fiveOnes: (who) => `Cinq 1\u00a0: victoire immédiate pour ${object(who)}\u00a0!`,

  moments: {
    hotDice: (hand) => ({ title: "Main pleine\u00a0!", detail: `Garde-les, et relance les ${inWords(hand)}` }),
    lastTurns: (who, total) => ({
      title: "Dernier tour\u00a0!",
      detail: `Il faut battre ${who.mine ? `tes ${number(total)}` : `les ${number(total)} ${de(object(who))}`}`,
    }),
    fiveOnes: (who) => ({ title: "Cinq 1\u00a0!", detail: `${Does(who, "gagnes", "gagne")} aussitôt` }),
  },
};
