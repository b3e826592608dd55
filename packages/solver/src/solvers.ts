import type { Game, Rules } from "@dice-night/engine";
import { dicenForecaster } from "./dicen/forecaster.ts";
import { dicenSolver } from "./dicen/index.ts";
import type { Forecaster, Solver } from "./solver.ts";
import { tenThousandForecaster } from "./ten-thousand/forecaster.ts";
import { tenThousandSolver } from "./ten-thousand/index.ts";

const SOLVERS: readonly Solver[] = [dicenSolver, tenThousandSolver];

export function solverOf(game: Game): Solver {
  const solver = SOLVERS.find((candidate) => candidate.game.id === game.id);
  if (!solver) throw new Error(`${game.name} has no solver`);
  return solver;
}

interface Forecasting {
  readonly game: string;
  forecaster(rules: Rules, playOuts: number): Forecaster;
}

const FORECASTING: readonly Forecasting[] = [
  { game: "dicen", forecaster: dicenForecaster },
  { game: "tenThousand", forecaster: tenThousandForecaster },
];

export function forecastingOf(game: string): Forecasting["forecaster"] {
  const found = FORECASTING.find((candidate) => candidate.game === game);
  if (!found) throw new Error(`${game} has no forecaster`);
  return found.forecaster;
}
