import { type Combination, type Offer, pointsOf } from "@dice-night/engine/ten-thousand";
import type { Catalogue } from "../index.ts";
import { does, inWords, list, number, object, owned, percent, stressed, subject, subjects } from "./grammar.ts";

const dice = (count: number) => `${inWords(count)} ${count === 1 ? "steen" : "stenen"}`;

const WHOLE_HANDS = { flush: "een straat", threePairs: "drie paren", twoTriples: "twee trio’s" };

const FACES = ["enen", "tweeën", "drieën", "vieren", "vijven", "zessen"];

function combination({ kind, faces }: Combination): string {
  if (kind !== "singles" && kind !== "ofAKind") return WHOLE_HANDS[kind];
  const [face = 1] = faces;
  return faces.length === 1 ? `een ${face}` : `${inWords(faces.length)} ${FACES[face - 1]}`;
}

const itemised = (combinations: readonly Combination[]) =>
  combinations.map((each) => `${combination(each)} (${number(each.points)})`).join(" + ");

const worth = (combinations: readonly Combination[]) =>
  `${number(pointsOf(combinations))} punten voor ${list(combinations.map(combination))}`;

const offer = ({ points, diceLeft }: Offer) => `${number(points)} met ${dice(diceLeft)}`;

const toScore = (chance: number) => `${percent(chance)}\u00a0raak`;

const breakdown = (before: number, combinations: readonly Combination[]) =>
  `${before > 0 ? `${number(before)} tot nu + ` : ""}${itemised(combinations)}`;

export const tenThousand: Catalogue["tenThousand"] = {
  turn: "Beurt",
  firstTo: (target) => `Tot ${number(target)}`,
  rollOff: "Wie begint?",
  lastTurns: "Slotronde",

  needs: (opening) => `${number(opening)} nodig`,
  goal: (target) => `Het doel is ${number(target)} punten.`,
  turnBefore: (who) => `${subject(who)} had`,
  tasks: { stayOrRoll: "Stop, of gooi verder", rollOn: "Gooi verder", inherit: "Neem over, of begin opnieuw" },
  thisTurn: "Deze beurt",
  soFar: "tot nu",
  die: (face, place) => (face ? `Steen ${place}: ${face}` : `Steen ${place}`),
  breakdown,
  worth,
  offer: (offered, chance) => `${offer(offered)}: ${toScore(chance)}`,
  offerFrom: (from, to) => `${subject(from)} stopte. ${to.mine ? "Neem jij" : `Neemt ${to.name}`} over?`,
  stakes: {
    open: (more) => ["Nog ", number(more), " nodig om te openen"],
    stay: (more) => ["Nog ", number(more), " nodig om te stoppen"],
    needsToPass: (more, leader) => ["Nog ", number(more), ` om ${object(leader)} te passeren`],
    mustRollOn: ["Alles scoort: ", "gooi verder"],
    stayWins: ["", "Stoppen is winnen"],
    stayCloses: ["Stoppen start de ", "slotronde"],
    stayLeads: (by) => ["Bij stoppen ", number(by), " voor"],
    stayBehind: (by, leader) =>
      by > 0
        ? ["Bij stoppen ", number(by), ` achter op ${object(leader)}`]
        : ["Bij stoppen ", "slechts gelijk", ` met ${object(leader)}`],
  },

  rollOne: "Gooi om wie begint",
  roll: "Gooi",
  rollFresh: (hand) => `Gooi ${inWords(hand)} nieuwe`,
  inherit: "Neem over",
  inheritPoints: (points) => `Neem ${number(points)} over`,
  chooseAbove: "Kies hierboven",
  rollOn: (count) => `Gooi er ${inWords(count)}`,
  keep: (faces) => `Houd ${faces.join(", ")}`,
  keepAndRoll: (faces) => `Houd ${faces.join(", ")} en gooi door`,
  toScore,
  pickStarred: "kies eerst de sterren",
  stay: "Stop",
  stayOn: (points) => `Stop op ${number(points)}`,
  offers: (next, count) => `${dice(count)} voor ${object(next)}`,
  needsToOpen: (opening) => `openen vanaf ${number(opening)}`,
  needsToStay: (least) => `stoppen vanaf ${number(least)}`,
  mustRollOn: "alles scoort: gooi",
  loses: "dan verlies je",
  warnings: {
    losesForCertain: { question: "Dit is je laatste beurt. Als je nu stopt, verlies je.", anyway: "Stop toch" },
    risksTheWin: { question: "Als je stopt, win je. Gooi je verder, dan kun je verliezen.", anyway: "Gooi toch" },
  },
  votes: { stay: "Stop", keep: "Gooi verder", roll: "Begin opnieuw", inherit: "Neem over" },

  prompts: {
    rollOff: "Wie het hoogst gooit, begint.",
    roll: (withPairs) => `Enen, vijven, trio’s${withPairs ? ", drie paren" : ""} en straten scoren.`,
    pick: "Tik op de stenen die je wilt houden. Een worp zonder punten kost je de beurt.",
  },

  rolledOff: (who, face) => `${subject(who)} gooide een ${face}.`,
  tied: (all) => `${all.length > 3 ? `${all.length} spelers` : subjects(all)} staan gelijk en gooien opnieuw.`,
  starts: (who) => `${stressed(who)} begint.`,
  inherited: (who, offered) => `${subject(who)} nam ${offer(offered)} over.`,
  kept: (who, combinations) => `${subject(who)} hield ${itemised(combinations)}.`,
  rolled: (who, faces) => `${subject(who)} gooide ${faces.join(", ")}.`,
  hotDice: (hand) => `Elke steen scoort, dus ze mogen alle ${inWords(hand)} opnieuw.`,
  bust: (who, lost) => `Niets scoort. ${subject(who)} verliest ${lost > 0 ? number(lost) : "de beurt"}.`,
  stayed: (who, points, before, combinations) =>
    `${subject(who)} stopte op ${number(points)}: ${breakdown(before, combinations)}.`,
  stayedBriefly: (who, points) => `${subject(who)} stopte op ${number(points)}.`,
  onBoard: (who) => `${does(who, "hebt", "heeft")} geopend.`,
  offered: (who, offered, chance) =>
    `${subject(who)} mag ${offer(offered)} overnemen: ${percent(chance)} kans op punten.`,
  reached: (who, total) => `${does(who, "hebt", "heeft")} ${number(total)}. Alle anderen krijgen nog één beurt.`,
  fiveOnes: (who) => `${subject(who)} wint meteen met vijf enen!`,

  moments: {
    hotDice: (hand) => ({ title: `Alle ${inWords(hand)} raak!`, detail: "Houd ze en je krijgt ze terug" }),
    lastTurns: (who, total) => ({ title: "Slotronde!", detail: `Wie overtreft ${owned(who, "de", number(total))}?` }),
    fiveOnes: (who) => ({ title: "Vijf enen!", detail: `${stressed(who)} wint meteen` }),
  },
};
