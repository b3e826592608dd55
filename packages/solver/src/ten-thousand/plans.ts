import { range } from "@dice-night/engine";
import { bustChance, DICE_IN_HAND, type TenThousandRules } from "@dice-night/engine/ten-thousand";
import type { Odds, Plan, Solution, SolutionPlan } from "../solver.ts";
import { POINTS_CELLS, turnForItself, turnsForPoints } from "./for-points.ts";
import { CHASE_CELLS, chaseOf } from "./for-the-win.ts";

const CELLS = POINTS_CELLS + CHASE_CELLS;

/** Views of a solution's cells. */
export const partsOf = (rules: TenThousandRules, seatCount: number, solution: Solution) => ({
  forPoints: turnsForPoints(rules, seatCount, solution.subarray(0, POINTS_CELLS)),
  chaseCells: solution.subarray(POINTS_CELLS),
});

const bearingOnTurn = (rules: TenThousandRules) => [rules.opening, rules.tripleOnes, rules.hotDice];

export const tenThousandSolution = (rules: TenThousandRules, seatCount: number): SolutionPlan => ({
  key: ["tenThousand", ...bearingOnTurn(rules), rules.inherit, rules.inherit !== "off" && seatCount].join(),
  large: false,
  bytes: CELLS * Float64Array.BYTES_PER_ELEMENT,
  run() {
    const solution = new Float64Array(CELLS);
    const { forPoints, chaseCells } = partsOf(rules, seatCount, solution);
    forPoints.solve();
    chaseOf(rules, chaseCells, 0).solve();
    return solution;
  },
});

export const tenThousandOdds = (rules: TenThousandRules): Plan<Odds> => ({
  key: ["tenThousand odds", ...bearingOnTurn(rules)].join(),
  large: false,
  run: () => ({
    expectedTurn: turnForItself(rules, true).rolling(0, DICE_IN_HAND),
    expectedOpeningTurn: turnForItself(rules, false).rolling(0, DICE_IN_HAND),
    bustChance: range(DICE_IN_HAND).map((fewer) => bustChance(rules, fewer + 1)),
  }),
});
