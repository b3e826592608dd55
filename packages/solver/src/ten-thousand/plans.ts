import { range } from "@dice-night/engine";
import { bustChance, handSize, TEN_THOUSAND_OPTIONS, type TenThousandRules } from "@dice-night/engine/ten-thousand";
import { UNWATCHED } from "../progress.ts";
import type { Odds, Plan, Solution, SolutionPlan } from "../solver.ts";
import { pointsCells, turnForItself, turnsForPoints } from "./for-points.ts";
import { chaseCellsOf, chaseOf } from "./for-the-win.ts";
import { PACKED_ROLLS_CELLS, packRolls, scoringKey } from "./rolls.ts";

const cellsOf = (rules: TenThousandRules) => pointsCells(rules) + chaseCellsOf(rules) + PACKED_ROLLS_CELLS;

/** Views of a solution's cells. */
export const partsOf = (rules: TenThousandRules, seatCount: number, solution: Solution) => ({
  forPoints: turnsForPoints(rules, seatCount, solution.subarray(0, pointsCells(rules))),
  chaseCells: solution.subarray(pointsCells(rules), -PACKED_ROLLS_CELLS),
  rollCells: solution.subarray(-PACKED_ROLLS_CELLS),
});

const bearingOnTurn = (rules: TenThousandRules) => [rules.opening, rules.minimum, rules.hotDice, scoringKey(rules)];

/** These options make too many rule sets, and too slow ones, to be solved where someone is waiting. */
const COSTLY = ["dice", "flush", "ofAKind", "minimum"] as const;

const isLarge = (rules: TenThousandRules): boolean =>
  COSTLY.some((name) => rules[name] !== TEN_THOUSAND_OPTIONS[name].default);

export const tenThousandSolution = (rules: TenThousandRules, seatCount: number): SolutionPlan => ({
  key: ["tenThousand", ...bearingOnTurn(rules), rules.inherit, rules.inherit !== "off" && seatCount].join(),
  large: isLarge(rules),
  bytes: cellsOf(rules) * Float64Array.BYTES_PER_ELEMENT,
  run(onProgress = UNWATCHED) {
    const solution = new Float64Array(cellsOf(rules));
    const { forPoints, chaseCells, rollCells } = partsOf(rules, seatCount, solution);
    forPoints.solve(onProgress);
    chaseOf(rules, chaseCells, 0).solve();
    packRolls(rules, rollCells);
    onProgress(1);
    return solution;
  },
});

export const tenThousandOdds = (rules: TenThousandRules): Plan<Odds> => ({
  key: ["tenThousand odds", ...bearingOnTurn(rules)].join(),
  large: isLarge(rules),
  run: () => ({
    expectedTurn: turnForItself(rules, true).rolling(0, handSize(rules)),
    expectedOpeningTurn: turnForItself(rules, false).rolling(0, handSize(rules)),
    bustChance: range(handSize(rules)).map((fewer) => bustChance(rules, fewer + 1)),
  }),
});
