import { choice, type RulesOf, stepped } from "../options.ts";

/** As printed. */
export const DICE_IN_HAND = 5;

export const TEN_THOUSAND_OPTIONS = {
  target: stepped({ min: 1000, max: 50_000, step: 50, default: 10_000 }),
  opening: stepped({ min: 0, max: 1000, step: 50, default: 450 }),
  tripleOnes: choice(300, 1000),
  inherit: choice("anyone", "onBoard", "off"),
  hotDice: choice("may", "must"),
  minimum: stepped({ min: 0, max: 1000, step: 50, default: 0 }),
  dice: choice(DICE_IN_HAND, 6),
  flush: stepped({ min: 500, max: 3000, step: 250, default: 1500 }),
  ofAKind: choice("double", "add", "flat"),
  threePairs: choice(0, 500, 750, 1000, 1500),
  twoTriples: choice(0, 2500),
};

export type TenThousandRules = RulesOf<typeof TEN_THOUSAND_OPTIONS>;

export const TEN_THOUSAND_PRESETS = {
  printed: {},
  quick: { target: 4000 },
  farkle: { dice: 6, opening: 500, ofAKind: "flat", threePairs: 1500, twoTriples: 2500, inherit: "off" },
  sixDice: { dice: 6, opening: 500, tripleOnes: 1000, threePairs: 750, inherit: "off" },
} satisfies Record<string, Partial<TenThousandRules>>;

/** How many dice a turn starts with. */
export const handSize = (rules: TenThousandRules): number => rules.dice;

export const mayInherit = (rules: TenThousandRules, onBoard: boolean): boolean =>
  rules.inherit === "anyone" || (rules.inherit === "onBoard" && onBoard);

/** The least that a turn must be worth for a stay. */
export const leastStay = ({ minimum, opening }: TenThousandRules, onBoard: boolean): number =>
  onBoard ? minimum : Math.max(minimum, opening);

/** `points` is the whole turn with the last roll counted, which leaves `diceLeft` dice that do not score. */
export const mayStay = (rules: TenThousandRules, onBoard: boolean, points: number, diceLeft: number): boolean =>
  points >= leastStay(rules, onBoard) && (diceLeft > 0 || rules.hotDice === "may");

/** Keeping the last die brings the whole hand back. */
export const diceAfterKeeping = (rolled: number, kept: number, hand: number): number => rolled - kept || hand;
