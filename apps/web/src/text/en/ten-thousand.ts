import type { Combination, Offer } from "@dice-night/engine/ten-thousand";
import { counted, inWords, number, percent } from "./format.ts";

const dice = (count: number) => (count === 1 ? "one die" : `${inWords(count)} dice`);

const WHOLE_HANDS = { flush: "a flush", threePairs: "three pairs", twoTriples: "two triples" };

function combination({ kind, faces }: Combination): string {
  if (kind !== "singles" && kind !== "ofAKind") return WHOLE_HANDS[kind];
  return faces.length === 1 ? `a ${faces[0]}` : `${inWords(faces.length)} ${faces[0]}s`;
}

const itemised = (combinations: readonly Combination[]) =>
  combinations.map((each) => `${combination(each)} (${number(each.points)})`).join(" + ");

const offer = ({ points, diceLeft }: Offer) => `${number(points)} on ${dice(diceLeft)}`;

export const tenThousand = {
  turn: "Turn",
  firstTo: (target: number) => `First to ${number(target)}`,
  rollOff: "Who starts?",
  lastTurns: "Last turns",
  lostTurn: "–",

  needs: (opening: number) => `needs ${number(opening)}`,
  turnOf: (name: string) => `${name}’s turn`,
  die: (face: number, place: number) => (face ? `Die ${place}: ${face}` : `Die ${place}`),
  breakdown: (before: number, combinations: readonly Combination[]) =>
    `${before > 0 ? `${number(before)} so far + ` : ""}${itemised(combinations)}`,
  rollWorth: (before: number, combinations: readonly Combination[], arePicked: boolean) =>
    `${before > 0 ? `${number(before)} so far. ` : ""}${arePicked ? "Picked" : "Scoring"}: ${itemised(combinations)}`,
  offer: (offered: Offer, chance: number) => `${offer(offered)}: ${percent(chance)} to score`,
  offerFrom: (from: string, to: string) => `${from} stayed. Will ${to} inherit?`,

  rollOne: "Roll to see who starts",
  roll: "Roll",
  rollFresh: (hand: number) => `Roll ${inWords(hand)} fresh`,
  fromZero: "start from 0",
  inherit: "Inherit",
  inheritPoints: (points: number) => `Inherit ${number(points)}`,
  rollDice: (count: number) => `roll ${dice(count)}`,
  chooseAbove: "Inherit, or start fresh?",
  keepAndRoll: (count: number) => `Keep and roll ${count}`,
  keep: (faces: readonly number[]) => `Keep ${faces.join(", ")}`,
  risk: (chance: number) => `${percent(chance)} risk of nothing`,
  stay: "Stay",
  stayOn: (points: number) => `Stay on ${number(points)}`,
  offers: (name: string, count: number) => `offers ${name} ${counted(count, "die", "dice")}`,
  needsToOpen: (opening: number) => `needs ${number(opening)} to get on`,
  needsToStay: (least: number) => `needs ${number(least)} to stay`,
  mustRollOn: "all score: roll on",
  toBeat: (points: number) => `Last turn: it takes more than ${number(points)} to lead.`,

  prompts: {
    rollOff: "The highest die starts.",
    roll: (withPairs: boolean) => `1s, 5s, three of a kind${withPairs ? ", three pairs" : ""} and flushes score.`,
    pick: "Tap the dice to keep. A roll that scores nothing loses the turn.",
  },

  rolledOff: (name: string, face: number) => `${name} rolled a ${face}.`,
  tied: (names: string) => `${names} are tied and roll again.`,
  starts: (name: string) => `${name} starts.`,
  inherited: (name: string, offered: Offer) => `${name} inherited ${offer(offered)}.`,
  kept: (name: string, combinations: readonly Combination[]) => `${name} kept ${itemised(combinations)}.`,
  rolled: (name: string, faces: readonly number[]) => `${name} rolled ${faces.join(", ")}.`,
  hotDice: (hand: number) => `Every die scores, so all ${inWords(hand)} can come back.`,
  bust: (name: string, lost: number) => `Nothing scores: ${name} loses ${lost > 0 ? number(lost) : "the turn"}.`,
  stayed: (name: string, points: number, breakdown: string) => `${name} stayed on ${number(points)}: ${breakdown}.`,
  onBoard: (name: string) => `${name} is on the board.`,
  offered: (name: string, terms: string) => `${name} may inherit ${terms}.`,
  reached: (name: string, total: number) => `${name} has ${number(total)}. Everyone else has one last turn.`,
  fiveOnes: (name: string) => `Five 1s win at once for ${name}!`,

  moments: {
    hotDice: (hand: number) => ({ title: `All ${inWords(hand)} score!`, detail: "Keep them, and they come back" }),
    lastTurns: (name: string, total: number) => ({ title: "Last turns!", detail: `Beat ${name}’s ${number(total)}` }),
    fiveOnes: (name: string) => ({ title: "Five 1s!", detail: `${name} wins at once` }),
  },
};
