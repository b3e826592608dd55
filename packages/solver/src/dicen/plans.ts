import { type DicenRules, freshBoard, isRace } from "@dice-night/engine/dicen";
import { between, UNWATCHED } from "../progress.ts";
import type { Odds, OnProgress, Plan, Solution, SolutionPlan } from "../solver.ts";
import { FEWEST_POINTS, FEWEST_THROWS, MOST_DICENS, type Objective, objectiveOf } from "./objective.ts";
import { roundValues } from "./round-values.ts";
import { solvePlayer } from "./solve-player.ts";
import { solveTeam } from "./solve-team.ts";
import { statesOf } from "./states.ts";
import { transitionsOf } from "./transitions.ts";

/** Asks the engine once, for any number of objectives. */
export function solving(
  rules: DicenRules,
  onAsking = UNWATCHED,
): (objective: Objective, onProgress?: OnProgress) => Solution {
  const inTeams = rules.format === "twoVsTwo";
  const transitions = transitionsOf(inTeams ? { ...rules, format: "standard" } : rules, onAsking);
  return (objective, onProgress) => (inTeams ? solveTeam : solvePlayer)(rules, transitions, objective, onProgress);
}

/** The options that bear on a side that has started. In a race every miss is a wasted throw, and none is rescued. */
function bearingOnPlay(rules: DicenRules): unknown[] {
  const board = [freshBoard(rules), rules.lucky, rules.format, rules.format === "twoVsTwo" && rules.partnerBoard];
  if (isRace(rules)) return [...board, "race", rules.unluckySeven !== "off"];
  return [...board, rules.reopen, rules.unluckySeven, rules.tiles === "even" && rules.oddTotals];
}

/** One board of ten tiles. */
const STATES_OF_A_SMALL_SOLVE = 2 ** 10;

const isLarge = (rules: DicenRules): boolean => statesOf(rules).count > STATES_OF_A_SMALL_SOLVE;

export function dicenSolution(rules: DicenRules, seatCount: number): SolutionPlan {
  const objective = objectiveOf(rules, seatCount);
  return {
    key: ["dicen", ...bearingOnPlay(rules), objective.cleared].join(),
    large: isLarge(rules),
    bytes: statesOf(rules).count * Float64Array.BYTES_PER_ELEMENT,
    run(onProgress = UNWATCHED) {
      // About how much of a solve goes into asking the engine.
      const asked = rules.format === "twoVsTwo" ? 0.05 : 0.6;
      return solving(rules, between(onProgress, 0, asked))(objective, between(onProgress, asked, 1));
    },
  };
}

export const dicenOdds = (rules: DicenRules): Plan<Odds> => ({
  key: ["dicen odds", ...bearingOnPlay(rules), rules.sevenToGo].join(),
  large: isLarge(rules),
  run(): Odds {
    const solve = solving(rules);
    const meanOf = (objective: Objective) => roundValues(rules, objective, solve(objective)).wholeRound();
    if (isRace(rules)) return { expectedThrows: meanOf(FEWEST_THROWS) };
    return { expectedPoints: meanOf(FEWEST_POINTS), dicenChance: Math.abs(meanOf(MOST_DICENS)) };
  },
});
