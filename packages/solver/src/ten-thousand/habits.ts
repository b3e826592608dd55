import { type Dice, itemAt } from "@dice-night/engine";
import { diceAfterKeeping, handSize, type Keep, keeps, type TenThousandRules } from "@dice-night/engine/ten-thousand";
import { highest } from "../choices.ts";

/** How a bot below the expert plays. */
export interface Habits {
  /** The turn's points at which it stays rather than roll 1 to 6 dice. */
  readonly staysAt: readonly number[];
  /** The points for which it inherits 1 to 5 dice. */
  readonly inheritsAt: readonly number[];
  /** What it would pay to have one more die to roll. */
  readonly worthOfDie: number;
}

/** Keeps all that scores, banks early, and is tempted only by four dice or more. */
export const EASY: Habits = {
  staysAt: [0, 0, 0, 200, 1000, 2000],
  inheritsAt: [Infinity, Infinity, Infinity, 0, 0],
  worthOfDie: 0,
};

export const CASUAL: Habits = {
  staysAt: [0, 0, 350, 1000, 3000, 10_000],
  inheritsAt: [750, 550, 350, 200, 100],
  worthOfDie: 60,
};

export const pointsToInherit = (habits: Habits, diceLeft: number): number => itemAt(habits.inheritsAt, diceLeft - 1);

/** Before the last turns, and short of the target. */
export const pointsToStay = (habits: Habits, rules: TenThousandRules, diceLeft: number): number =>
  itemAt(habits.staysAt, (diceLeft || handSize(rules)) - 1);

export const favouriteKeep = (habits: Habits, rules: TenThousandRules, dice: Dice): Keep =>
  highest(
    keeps(rules, dice),
    ({ points, faces }) => points + habits.worthOfDie * diceAfterKeeping(dice.length, faces.length, handSize(rules)),
  );
