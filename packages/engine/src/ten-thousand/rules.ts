import { choice, type RulesOf, stepped } from "../options.ts";

export const TEN_THOUSAND_OPTIONS = {
  target: stepped({ min: 1000, max: 50_000, step: 50, default: 10_000 }),
  opening: stepped({ min: 0, max: 1000, step: 50, default: 450 }),
  tripleOnes: choice(300, 1000),
  inherit: choice("anyone", "onBoard", "off"),
  hotDice: choice("may", "must"),
};

export type TenThousandRules = RulesOf<typeof TEN_THOUSAND_OPTIONS>;

export const DICE_IN_HAND = 5;

export const mayInherit = (rules: TenThousandRules, onBoard: boolean): boolean =>
  rules.inherit === "anyone" || (rules.inherit === "onBoard" && onBoard);

/** `points` is the whole turn with the last roll counted, which leaves `diceLeft` dice that do not score. */
export const mayStay = (rules: TenThousandRules, onBoard: boolean, points: number, diceLeft: number): boolean =>
  (onBoard || points >= rules.opening) && (diceLeft > 0 || rules.hotDice === "may");

/** Keeping the last die brings all five back. */
export const diceAfterKeeping = (rolled: number, kept: number): number => rolled - kept || DICE_IN_HAND;
