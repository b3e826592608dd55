import type { Game, Rules } from "@dice-night/engine";
import { dicenSolver } from "./dicen/index.ts";
import type { Judge, Solver } from "./solver.ts";
import { tenThousandSolver } from "./ten-thousand/index.ts";

const SOLVERS: readonly Solver[] = [dicenSolver, tenThousandSolver];

export function solverOf(game: Game): Solver {
  const solver = SOLVERS.find((candidate) => candidate.game.id === game.id);
  if (!solver) throw new Error(`${game.name} has no solver`);
  return solver;
}

/** Solves the rule set here and now, however long that takes. */
export function judgeOf(game: Game, rules: Rules, seatCount: number): Judge {
  const solver = solverOf(game);
  return solver.judge(rules, seatCount, solver.solution(rules, seatCount).run());
}
