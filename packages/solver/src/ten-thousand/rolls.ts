import { ascending, type Dice, FACES, range, sum } from "@dice-night/engine";
import {
  DICE_IN_HAND,
  diceAfterKeeping,
  distinctRolls,
  isFiveOnes,
  keeps,
  scoringDice,
  type TenThousandRules,
} from "@dice-night/engine/ten-thousand";

/** Every score is a multiple of this. */
export const STEP = 50;

/** A turn is solved on a grid with a row for each step of points: staying with 0 to 4 dice left, then rolling 1 to 5. */
export const ROW = 2 * DICE_IN_HAND;

export const stayingSlot = (points: number, diceLeft: number): number => (points / STEP) * ROW + diceLeft;

export const rollingSlot = (points: number, dice: number): number => stayingSlot(points, DICE_IN_HAND + dice - 1);

/** All that can come of rolling so many dice. Rolls that offer the same choices are joined. */
export interface Rolls {
  readonly bust: number;
  readonly fiveOnes: number;
  /** Per scoring roll. */
  readonly chances: Float64Array;
  /** A scoring roll's choices are the `slots` up to its end, each counted from the row of the points before it. */
  readonly ends: Int32Array;
  readonly slots: Int32Array;
}

function choicesOf(rules: TenThousandRules, dice: Dice): number[] {
  const { faces, points } = scoringDice(rules, dice);
  if (points === 0) return [];
  const rollingOn = keeps(rules, dice).map((keep) =>
    rollingSlot(keep.points, diceAfterKeeping(dice.length, keep.faces.length)),
  );
  return [stayingSlot(points, dice.length - faces.length), ...rollingOn.sort(ascending)];
}

function rollsOfCount(rules: TenThousandRules, count: number): Rolls {
  const alike = new Map<string, { choices: number[]; chance: number }>();
  let fiveOnes = 0;
  for (const { dice, ways } of distinctRolls(count)) {
    const chance = ways / FACES.length ** count;
    if (isFiveOnes(dice)) fiveOnes = chance;
    else {
      const choices = choicesOf(rules, dice);
      alike.set(choices.join(), { choices, chance: chance + (alike.get(choices.join())?.chance ?? 0) });
    }
  }
  const scoring = [...alike.values()].filter(({ choices }) => choices.length > 0);
  const lengths = scoring.map(({ choices }) => choices.length);
  return {
    bust: alike.get("")?.chance ?? 0,
    fiveOnes,
    chances: Float64Array.from(scoring, ({ chance }) => chance),
    ends: Int32Array.from(lengths, (_length, roll) => sum(lengths.slice(0, roll + 1))),
    slots: Int32Array.from(scoring.flatMap(({ choices }) => choices)),
  };
}

const rollsByScoring = new Map<TenThousandRules["tripleOnes"], Rolls[]>();

/** For 1 to 5 dice. They are slow to list and take a few kilobytes, so they are kept. */
export function rollsOf(rules: TenThousandRules): Rolls[] {
  const rolls =
    rollsByScoring.get(rules.tripleOnes) ?? range(DICE_IN_HAND).map((fewer) => rollsOfCount(rules, fewer + 1));
  rollsByScoring.set(rules.tripleOnes, rolls);
  return rolls;
}
