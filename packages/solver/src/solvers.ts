import type { Game } from "@dice-night/engine";
import { dicenSolver } from "./dicen/index.ts";
import type { Solver } from "./solver.ts";
import { tenThousandSolver } from "./ten-thousand/index.ts";

const SOLVERS: readonly Solver[] = [dicenSolver, tenThousandSolver];

export function solverOf(game: Game): Solver {
  const solver = SOLVERS.find((candidate) => candidate.game.id === game.id);
  if (!solver) throw new Error(`${game.name} has no solver`);
  return solver;
}
