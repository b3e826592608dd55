import { type Combination, type Offer, pointsOf } from "@dice-night/engine/ten-thousand";
import type { Catalogue } from "../index.ts";
import { accusative, dative, does, has, inWords, list, number, percent, several } from "./grammar.ts";

const WHOLE_HANDS = { flush: "eine Straße", threePairs: "drei Paare", twoTriples: "zwei Drillinge" };

const FACES = ["Einsen", "Zweien", "Dreien", "Vieren", "Fünfen", "Sechsen"];

function combination({ kind, faces }: Combination): string {
  if (kind !== "singles" && kind !== "ofAKind") return WHOLE_HANDS[kind];
  const [face = 1] = faces;
  return faces.length === 1 ? `eine ${face}` : `${inWords(faces.length)} ${FACES[face - 1]}`;
}

const itemised = (combinations: readonly Combination[]) =>
  combinations.map((each) => `${combination(each)} (${number(each.points)})`).join(" + ");

const worth = (combinations: readonly Combination[]) =>
  `${number(pointsOf(combinations))} Punkte für ${list(combinations.map(combination))}`;

const offer = ({ points, diceLeft }: Offer) => `${number(points)} und ${diceLeft} Würfel`;

const toScore = (chance: number) => `${percent(chance)}\u00a0Chance`;

const breakdown = (before: number, combinations: readonly Combination[]) =>
  `${before > 0 ? `bisher ${number(before)} + ` : ""}${itemised(combinations)}`;

export const tenThousand: Catalogue["tenThousand"] = {
  turn: "Zug",
  firstTo: (target) => `Ziel: ${number(target)}`,
  rollOff: "Wer beginnt?",
  lastTurns: "Letzte Runde",

  needs: (opening) => `braucht ${number(opening)}`,
  goal: (target) => `Das Ziel sind ${number(target)} Punkte.`,
  turnBefore: (who) => does(who, "hattest", "hatte"),
  tasks: { stayOrRoll: "Schreiben oder weiter?", rollOn: "Würfle weiter", inherit: "Erben oder neu anfangen?" },
  thisTurn: "Dieser Zug",
  soFar: "bisher",
  die: (face, place) => (face ? `Würfel ${place}: ${face}` : `Würfel ${place}`),
  breakdown,
  worth,
  offer: (offered, chance) => `${offer(offered)}: ${toScore(chance)}`,
  offerFrom: (from, to) =>
    `${does(from, "schreibst", "schreibt")}. ${to.mine ? "Willst du" : `Will ${to.name}`} erben?`,
  stakes: {
    open: (more) => ["Noch ", number(more), " bis zum Einstieg"],
    stay: (more) => ["Noch ", number(more), " bis zum Schreiben"],
    needsToPass: (more, leader) => ["Noch ", number(more), `, um ${accusative(leader)} zu überholen`],
    mustRollOn: ["Alle zählen: ", "weiterwürfeln"],
    stayWins: ["", "Schreiben gewinnt"],
    stayCloses: ["Schreiben startet die ", "letzte Runde"],
    stayLeads: (by) => ["Schreiben: ", number(by), " Vorsprung"],
    stayBehind: (by, leader) =>
      by > 0
        ? ["Schreiben: ", number(by), ` hinter ${dative(leader)}`]
        : ["Schreiben: ", "nur gleichauf", ` mit ${dative(leader)}`],
  },

  rollOne: "Auswürfeln, wer beginnt",
  roll: "Würfeln",
  rollFresh: (hand) => `Neu mit ${inWords(hand)}`,
  inherit: "Erben",
  inheritPoints: (points) => `${number(points)} erben`,
  chooseAbove: "Wähle oben",
  rollOn: (count) => `Weiter mit ${count}`,
  keep: (faces) => `${faces.join(" + ")} behalten`,
  keepAndRoll: (faces) => `${faces.join(" + ")} behalten und weiterwürfeln`,
  toScore,
  pickStarred: "erst Sterne antippen",
  stay: "Schreiben",
  stayOn: (points) => `${number(points)} schreiben`,
  offers: (next, count) => `lässt ${dative(next)} ${count} Würfel`,
  needsToOpen: (opening) => `Einstieg erst ab ${number(opening)}`,
  needsToStay: (least) => `geht erst ab ${number(least)}`,
  mustRollOn: "alle zählen: weiter!",
  loses: "verliert das Spiel",
  warnings: {
    losesForCertain: { question: "Das ist dein letzter Zug. Schreibst du jetzt, verlierst du.", anyway: "Trotzdem" },
    risksTheWin: { question: "Schreiben ist der Sieg. Ein weiterer Wurf kann ihn kosten.", anyway: "Doch würfeln" },
  },
  votes: { stay: "Schreiben", keep: "Würfeln", roll: "Neu anfangen", inherit: "Erben" },

  prompts: {
    rollOff: "Die höchste Zahl beginnt.",
    roll: (withPairs) => `Es zählen 1, 5, Drillinge${withPairs ? ", drei Paare" : ""} und Straßen.`,
    pick: "Tippe an, was du behalten willst. Ein Wurf ohne Punkte kostet den Zug.",
  },

  rolledOff: (who, face) => `${does(who, "würfelst", "würfelt")} eine ${face}.`,
  tied: (all) => `Stechen zwischen ${all.length > 3 ? `${all.length} Spielern` : several(all, dative)}.`,
  starts: (who) => `${does(who, "beginnst", "beginnt")}.`,
  inherited: (who, offered) => `${does(who, "erbst", "erbt")} ${offer(offered)}.`,
  kept: (who, combinations) => `${does(who, "behältst", "behält")} ${itemised(combinations)}.`,
  rolled: (who, faces) => `${does(who, "würfelst", "würfelt")} ${faces.join(", ")}.`,
  hotDice: (hand) => `Jeder Würfel zählt, es kann mit allen ${inWords(hand)} weitergehen.`,
  bust: (who, lost) => `Nichts zählt. ${does(who, "verlierst", "verliert")} ${lost > 0 ? number(lost) : "den Zug"}.`,
  stayed: (who, points, before, combinations) =>
    `${does(who, "schreibst", "schreibt")} ${number(points)}: ${breakdown(before, combinations)}.`,
  stayedBriefly: (who, points) => `${does(who, "schreibst", "schreibt")} ${number(points)}.`,
  onBoard: (who) => `${has(who)} den Einstieg geschafft.`,
  offered: (who, offered, chance) => `${does(who, "darfst", "darf")} ${offer(offered)} erben: ${toScore(chance)}.`,
  reached: (who, total) => `${has(who)} ${number(total)}. Alle anderen haben einen letzten Zug.`,
  fiveOnes: (who) => `Fünf Einsen: ${does(who, "gewinnst", "gewinnt")} sofort!`,

  moments: {
    hotDice: (hand) => ({ title: `Alle ${inWords(hand)} zählen!`, detail: "Wer sie behält, wirft alle neu" }),
    lastTurns: (who, total) => ({
      title: "Letzte Runde!",
      detail: `${does(who, "legst", "legt")} ${number(total)} vor`,
    }),
    fiveOnes: (who) => ({ title: "Fünf Einsen!", detail: `${does(who, "gewinnst", "gewinnt")} sofort` }),
  },
};
