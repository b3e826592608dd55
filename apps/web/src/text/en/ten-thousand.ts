import { type Combination, type Offer, pointsOf } from "@dice-night/engine/ten-thousand";
import type { Stressed, Who } from "../game-words.ts";
import { does, inWords, list, number, object, percent, subject, subjects, whose } from "./grammar.ts";

const dice = (count: number) => (count === 1 ? "one die" : `${inWords(count)} dice`);

const WHOLE_HANDS = { flush: "a run", threePairs: "three pairs", twoTriples: "two triples" };

function combination({ kind, faces }: Combination): string {
  if (kind !== "singles" && kind !== "ofAKind") return WHOLE_HANDS[kind];
  return faces.length === 1 ? `a ${faces[0]}` : `${inWords(faces.length)} ${faces[0]}s`;
}

const itemised = (combinations: readonly Combination[]) =>
  combinations.map((each) => `${combination(each)} (${number(each.points)})`).join(" + ");

const worth = (combinations: readonly Combination[]) =>
  `${number(pointsOf(combinations))} points for ${list(combinations.map(combination))}`;

const offer = ({ points, diceLeft }: Offer) => `${number(points)} on ${dice(diceLeft)}`;

const terms = (offered: Offer, chance: number) => `${offer(offered)}: ${percent(chance)} to score`;

const breakdown = (before: number, combinations: readonly Combination[]) =>
  `${before > 0 ? `${number(before)} so far + ` : ""}${itemised(combinations)}`;

export const tenThousand = {
  turn: "Turn",
  firstTo: (target: number) => `First to ${number(target)}`,
  rollOff: "Who starts?",
  lastTurns: "Last turns",

  needs: (opening: number) => `needs ${number(opening)}`,
  goal: (target: number) => `The race is to ${number(target)}.`,
  turnBefore: (who: Who) => `${subject(who)} had`,
  /** Under "Your turn". */
  tasks: { stayOrRoll: "Stay, or roll on", rollOn: "Roll on", inherit: "Inherit, or start fresh" },
  thisTurn: "This turn",
  soFar: "so far",
  die: (face: number, place: number) => (face ? `Die ${place}: ${face}` : `Die ${place}`),
  breakdown,
  worth,
  offer: terms,
  offerFrom: (from: Who, to: Who) => `${subject(from)} stayed. Will ${object(to)} inherit?`,
  stakes: {
    open: (more: number): Stressed => ["Needs ", `${number(more)} more`, " to start scoring"],
    stay: (more: number): Stressed => ["Needs ", `${number(more)} more`, " to stay"],
    needsToPass: (more: number, leader: Who): Stressed => [
      "Needs ",
      `${number(more)} more`,
      ` to pass ${object(leader)}`,
    ],
    mustRollOn: ["All dice score: ", "roll on"] as Stressed,
    stayWins: ["", "Stay wins"] as Stressed,
    stayCloses: ["A stay begins the ", "last turns"] as Stressed,
    stayLeads: (by: number): Stressed => ["A stay leads by ", number(by)],
    stayBehind: (by: number, leader: Who): Stressed =>
      by > 0
        ? ["A stay ends ", number(by), ` behind ${object(leader)}`]
        : ["A stay ", "only ties", ` with ${object(leader)}`],
  },

  rollOne: "Roll to see who starts",
  roll: "Roll",
  rollFresh: (hand: number) => `Roll ${inWords(hand)} fresh`,
  inherit: "Inherit",
  inheritPoints: (points: number) => `Inherit ${number(points)}`,
  chooseAbove: "Choose above",
  rollOn: (count: number) => `Roll ${dice(count)}`,
  keep: (faces: readonly number[]) => `Keep ${faces.join(", ")}`,
  keepAndRoll: (faces: readonly number[]) => `Keep ${faces.join(", ")} and roll on`,
  pickStarred: "tap the starred dice first",
  toScore: (chance: number) => `${percent(chance)} to score`,
  stay: "Stay",
  stayOn: (points: number) => `Stay on ${number(points)}`,
  offers: (next: Who, count: number) => `offers ${dice(count)} to ${object(next)}`,
  needsToOpen: (opening: number) => `first stay needs ${number(opening)}`,
  needsToStay: (least: number) => `needs ${number(least)} to stay`,
  mustRollOn: "all score: roll on",
  loses: "loses the game",
  warnings: {
    losesForCertain: { question: "This is your last turn. If you stay now, you lose.", anyway: "Stay anyway" },
    risksTheWin: { question: "A stay wins the game. Another roll can lose it.", anyway: "Roll anyway" },
  },
  votes: { stay: "Stay", keep: "Roll on", roll: "Start fresh", inherit: "Inherit" },

  prompts: {
    rollOff: "The highest die starts.",
    roll: (withPairs: boolean) =>
      `1s, 5s, three of a kind${withPairs ? ", three pairs" : ""} and a run of all dice score.`,
    pick: "Tap the dice that you want to keep. A roll that scores nothing loses the turn.",
  },

  rolledOff: (who: Who, face: number) => `${subject(who)} rolled a ${face}.`,
  tied: (all: readonly Who[]) => `${all.length > 3 ? `${all.length} players` : subjects(all)} are tied and roll again.`,
  starts: (who: Who) => `${does(who, "start", "starts")}.`,
  inherited: (who: Who, offered: Offer) => `${subject(who)} inherited ${offer(offered)}.`,
  kept: (who: Who, combinations: readonly Combination[]) => `${subject(who)} kept ${itemised(combinations)}.`,
  rolled: (who: Who, faces: readonly number[]) => `${subject(who)} rolled ${faces.join(", ")}.`,
  hotDice: (hand: number) => `Every die scores, so all ${inWords(hand)} can come back.`,
  bust: (who: Who, lost: number) =>
    `Nothing scores. ${does(who, "lose", "loses")} ${lost > 0 ? number(lost) : "the turn"}.`,
  stayed: (who: Who, points: number, before: number, combinations: readonly Combination[]) =>
    `${subject(who)} stayed on ${number(points)}: ${breakdown(before, combinations)}.`,
  stayedBriefly: (who: Who, points: number) => `${subject(who)} stayed on ${number(points)}.`,
  onBoard: (who: Who) => `${does(who, "have", "has")} started scoring.`,
  offered: (who: Who, offered: Offer, chance: number) => `${subject(who)} may inherit ${terms(offered, chance)}.`,
  reached: (who: Who, total: number) =>
    `${does(who, "have", "has")} ${number(total)}. Everyone else has one last turn.`,
  fiveOnes: (who: Who) => `Five 1s win at once for ${object(who)}!`,

  moments: {
    hotDice: (hand: number) => ({ title: `All ${inWords(hand)} score!`, detail: "Keep them, and they come back" }),
    lastTurns: (who: Who, total: number) => ({
      title: "Last turns!",
      detail: `It takes more than ${whose(who)} ${number(total)}`,
    }),
    fiveOnes: (who: Who) => ({ title: "Five 1s!", detail: `${does(who, "win", "wins")} at once` }),
  },
};
