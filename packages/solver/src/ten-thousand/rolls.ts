import { ascending, type Dice, FACES, MAX_DICE, range, sum } from "@dice-night/engine";
import {
  DICE_IN_HAND,
  diceAfterKeeping,
  distinctRolls,
  handSize,
  keeps,
  POINTS_STEP,
  stayOn,
  type TenThousandRules,
  winsAtOnce,
} from "@dice-night/engine/ten-thousand";

/** A turn is solved on a grid with a row for each step of points: staying with 0 to 5 dice left, then rolling 1 to 6. */
export const ROW = 2 * MAX_DICE;

export const stayingSlot = (points: number, diceLeft: number): number => (points / POINTS_STEP) * ROW + diceLeft;

export const rollingSlot = (points: number, dice: number): number => stayingSlot(points, MAX_DICE + dice - 1);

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
  const { points, diceLeft } = stayOn(rules, { points: 0, dice });
  if (points === 0) return [];
  const rollingOn = keeps(rules, dice).map((keep) =>
    rollingSlot(keep.points, diceAfterKeeping(dice.length, keep.faces.length, handSize(rules))),
  );
  return [stayingSlot(points, diceLeft), ...rollingOn.sort(ascending)];
}

function rollsOfCount(rules: TenThousandRules, count: number): Rolls {
  const alike = new Map<string, { choices: number[]; chance: number }>();
  let fiveOnes = 0;
  for (const { dice, ways } of distinctRolls(count)) {
    const chance = ways / FACES.length ** count;
    if (winsAtOnce(rules, dice)) fiveOnes = chance;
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

/** Equal for rules under which all dice score alike. */
export const scoringKey = ({ tripleOnes, dice, flush, ofAKind, threePairs, twoTriples }: TenThousandRules): string =>
  [tripleOnes, flush, ofAKind, ...(dice > DICE_IN_HAND ? [dice, threePairs, twoTriples] : [])].join();

const rollsByScoring = new Map<string, Rolls[]>();

/** For one die up to a whole hand. They are slow to list and take a few kilobytes, so they are kept. */
export function rollsOf(rules: TenThousandRules): Rolls[] {
  const key = scoringKey(rules);
  const rolls = rollsByScoring.get(key) ?? range(handSize(rules)).map((fewer) => rollsOfCount(rules, fewer + 1));
  rollsByScoring.set(key, rolls);
  return rolls;
}

/** More than the rolls of any rule set take when packed. */
export const PACKED_ROLLS_CELLS = 4096;

/** A solution carries its rolls, so that the thread that reads it need not list them again. */
export function packRolls(rules: TenThousandRules, cells: Float64Array): void {
  const packed = rollsOf(rules).flatMap(({ bust, fiveOnes, chances, ends, slots }) => [
    ...[bust, fiveOnes, chances.length, slots.length],
    ...[...chances, ...ends, ...slots],
  ]);
  cells.set(packed);
}

export function unpackRolls(rules: TenThousandRules, cells: Float64Array): void {
  if (rollsByScoring.has(scoringKey(rules))) return;
  let at = 0;
  const take = (count: number) => {
    at += count;
    return cells.slice(at - count, at);
  };
  const rolls = range(handSize(rules)).map((): Rolls => {
    const [bust = 0, fiveOnes = 0, kinds = 0, slots = 0] = take(4);
    return {
      bust,
      fiveOnes,
      chances: take(kinds),
      ends: Int32Array.from(take(kinds)),
      slots: Int32Array.from(take(slots)),
    };
  });
  rollsByScoring.set(scoringKey(rules), rolls);
}
