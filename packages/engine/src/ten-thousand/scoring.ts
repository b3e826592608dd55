import { type Dice, FACES } from "../dice.ts";
import { ascending, range, sum } from "../lists.ts";
import { DICE_IN_HAND, type TenThousandRules } from "./rules.ts";

export const FLUSH_POINTS = 1500;

export const FIVE_ONES_POINTS = 10_000;

const SINGLE_POINTS: Readonly<Record<number, number>> = { 1: 100, 5: 50 };

/** Dice of one roll that score together. */
export interface Combination {
  readonly kind: "singles" | "ofAKind" | "flush";
  readonly faces: Dice;
  readonly points: number;
}

/** Dice that may be set aside, ascending, with what they score. */
export interface Keep {
  readonly faces: Dice;
  readonly points: number;
}

export const isFiveOnes = (dice: Dice): boolean => dice.length === DICE_IN_HAND && dice.every((face) => face === 1);

const isFlush = (dice: Dice): boolean =>
  new Set(dice).size === DICE_IN_HAND && Math.max(...dice) - Math.min(...dice) === DICE_IN_HAND - 1;

function combinationOf(rules: TenThousandRules, face: number, faces: Dice): Combination {
  if (isFiveOnes(faces)) return { kind: "ofAKind", faces, points: FIVE_ONES_POINTS };
  const singles = (SINGLE_POINTS[face] ?? 0) * faces.length;
  const triple = face === 1 ? rules.tripleOnes : 100 * face;
  // Three 1s that are worth no more than their singles are no triple, so a fourth does not double them.
  if (faces.length < 3 || triple === 3 * (SINGLE_POINTS[face] ?? 0)) return { kind: "singles", faces, points: singles };
  return { kind: "ofAKind", faces, points: triple * 2 ** (faces.length - 3) };
}

/** Everything that scores among dice of one roll. */
export function combinations(rules: TenThousandRules, dice: Dice): Combination[] {
  if (isFlush(dice)) return [{ kind: "flush", faces: [...dice].sort(ascending), points: FLUSH_POINTS }];
  return FACES.map((face) =>
    combinationOf(
      rules,
      face,
      dice.filter((die) => die === face),
    ),
  ).filter(({ points }) => points > 0);
}

/** Every scoring die of a roll: what a stay counts. */
export function scoringDice(rules: TenThousandRules, dice: Dice): Keep {
  const scoring = combinations(rules, dice);
  return { faces: scoring.flatMap(({ faces }) => faces), points: sum(scoring.map(({ points }) => points)) };
}

/** Every distinct choice of dice in which each die scores. */
export function keeps(rules: TenThousandRules, dice: Dice): Keep[] {
  const { faces } = scoringDice(rules, dice);
  const distinct = new Map<string, Keep>();
  for (const subset of range(2 ** faces.length).slice(1)) {
    const chosen = faces.filter((_face, index) => subset & (1 << index));
    const keep = scoringDice(rules, chosen);
    if (keep.faces.length === chosen.length) distinct.set(chosen.join(""), keep);
  }
  return [...distinct.values()];
}
