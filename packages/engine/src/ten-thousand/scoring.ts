import type { Dice } from "../dice.ts";
import { ascending, itemAt, sum } from "../lists.ts";
import { DICE_IN_HAND, handSize, type TenThousandRules } from "./rules.ts";

export const FIVE_ONES_POINTS = 10_000;

/** Every score is a multiple of this. */
export const POINTS_STEP = 50;

const SINGLE_POINTS: Readonly<Record<number, number>> = { 1: 100, 5: 50 };

const FLAT_POINTS_PER_DIE = 1000;

/** Dice of one roll that score together. */
export interface Combination {
  readonly kind: "singles" | "ofAKind" | "flush" | "threePairs" | "twoTriples";
  readonly faces: Dice;
  readonly points: number;
}

/** Dice that may be set aside, ascending, with what they score. */
export interface Keep {
  readonly faces: Dice;
  readonly points: number;
}

export const winsAtOnce = (rules: TenThousandRules, dice: Dice): boolean =>
  handSize(rules) === DICE_IN_HAND && dice.length === DICE_IN_HAND && dice.every((face) => face === 1);

export const pointsOf = (scoring: readonly Combination[]): number =>
  scoring.reduce((total, { points }) => total + points, 0);

/** The first of those that score the most. */
const richest = (splits: readonly Combination[][]): Combination[] =>
  splits.reduce((best, split) => (pointsOf(split) > pointsOf(best) ? split : best), []);

/** What three or more of a face score as one set. */
function setPoints({ tripleOnes, ofAKind }: TenThousandRules, face: number, count: number): number {
  if (ofAKind === "flat" && count > 3) return FLAT_POINTS_PER_DIE * (count - 3);
  const triple = face === 1 ? tripleOnes : 100 * face;
  // Three 1s that are worth no more than their singles are no triple, so a fourth does not double them.
  if (triple === 3 * (SINGLE_POINTS[face] ?? 0)) return 0;
  return triple * (ofAKind === "add" ? count - 2 : 2 ** (count - 3));
}

/** The richest split of equal dice in which each of them scores; empty where there is none. */
function splitAlike(rules: TenThousandRules, face: number, faces: Dice): Combination[] {
  if (winsAtOnce(rules, faces)) return [{ kind: "ofAKind", faces, points: FIVE_ONES_POINTS }];
  const points = (SINGLE_POINTS[face] ?? 0) * faces.length;
  const singles: Combination[] = points > 0 ? [{ kind: "singles", faces, points }] : [];
  if (faces.length < 3) return singles;
  const splits = [singles];
  for (let count = faces.length; count >= 3; count--) {
    const set: Combination = { kind: "ofAKind", faces: faces.slice(0, count), points: setPoints(rules, face, count) };
    const rest = splitAlike(rules, face, faces.slice(count));
    if (set.points > 0 && (rest.length > 0 || count === faces.length)) splits.push([set, ...rest]);
  }
  return richest(splits);
}

/** The dice of each face that is among them, ascending. */
function byFace(dice: Dice): Dice[] {
  const groups: number[][] = [];
  for (const die of [...dice].sort(ascending)) {
    const last = groups.at(-1);
    if (last?.[0] === die) last.push(die);
    else groups.push([die]);
  }
  return groups;
}

function splitByFace(rules: TenThousandRules, dice: Dice): Combination[] {
  const scoring: Combination[] = [];
  for (const faces of byFace(dice)) scoring.push(...splitAlike(rules, itemAt(faces, 0), faces));
  return scoring;
}

/** The ways in which a whole hand can score as one. */
function wholeHands(rules: TenThousandRules, dice: Dice): Combination[][] {
  if (dice.length !== handSize(rules)) return [];
  const { flush, threePairs, twoTriples } = rules;
  const faces = [...dice].sort(ascending);
  const splitsInto = (size: number) => byFace(dice).every(({ length }) => length % size === 0);
  const isFlush = faces.every((face, place) => face - place === faces[0]);
  return [
    [{ kind: "flush", faces, points: isFlush ? flush : 0 }],
    [{ kind: "threePairs", faces, points: splitsInto(2) ? threePairs : 0 }],
    [{ kind: "twoTriples", faces, points: splitsInto(3) ? twoTriples : 0 }],
  ];
}

/** What scores the most among dice of one roll, and of equal ways that with the most dice. */
export const combinations = (rules: TenThousandRules, dice: Dice): Combination[] =>
  richest([...wholeHands(rules, dice), splitByFace(rules, dice)]);

/** What these dice score when every one of them is kept; empty where they may not be. */
export function combinationsKept(rules: TenThousandRules, faces: Dice): Combination[] {
  const apart = splitByFace(rules, faces);
  const usesAll = sum(apart.map((each) => each.faces.length)) === faces.length;
  return richest([...wholeHands(rules, faces), usesAll ? apart : []]);
}

export const pointsKept = (rules: TenThousandRules, faces: Dice): number => pointsOf(combinationsKept(rules, faces));

/** All that scores in a roll. */
export function scoringDice(rules: TenThousandRules, dice: Dice): Keep {
  const scoring = combinations(rules, dice);
  return { faces: scoring.flatMap(({ faces }) => faces), points: pointsOf(scoring) };
}

/** What staying on a roll comes to. */
export interface Stay {
  /** The dice of that roll which score. */
  readonly faces: Dice;
  /** The whole turn. */
  readonly points: number;
  readonly diceLeft: number;
}

/** `points` is the turn before these dice. */
export function stayOn(rules: TenThousandRules, { points, dice }: { points: number; dice: Dice }): Stay {
  const scoring = scoringDice(rules, dice);
  return { faces: scoring.faces, points: points + scoring.points, diceLeft: dice.length - scoring.faces.length };
}

/** Every distinct choice among these dice, each ascending, the empty one first. */
function selections(dice: Dice): Dice[] {
  const found: Dice[] = [[]];
  for (const alike of byFace(dice)) {
    found.push(...alike.flatMap((_, at) => found.map((lower) => lower.concat(alike.slice(0, at + 1)))));
  }
  return found;
}

/** Every distinct choice of dice in which each die scores. */
export function keeps(rules: TenThousandRules, dice: Dice): Keep[] {
  const canScore = pointsKept(rules, dice) > 0 ? dice : scoringDice(rules, dice).faces;
  return selections(canScore)
    .map((faces) => ({ faces, points: pointsKept(rules, faces) }))
    .filter(({ points }) => points > 0);
}
