import {
  type TenThousandEvent,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import type { Solver } from "../solver.ts";
import { casual, easy } from "./bots.ts";
import { tenThousandForecaster } from "./forecaster.ts";
import { tenThousandJudge } from "./judge.ts";
import { tenThousandOdds, tenThousandSolution } from "./plans.ts";

export const tenThousandSolver: Solver<TenThousandPosition, TenThousandIntent, TenThousandEvent> = {
  game: tenThousand,
  easy,
  casual,
  odds: tenThousandOdds,
  figures: {
    expectedTurn: { label: "Average turn" },
    expectedOpeningTurn: { label: "Average turn until on the board" },
    bustChance: { label: "Chance that 1, 2, 3… dice score nothing", isChance: true },
  },
  solution: tenThousandSolution,
  judge: tenThousandJudge,
  forecaster: tenThousandForecaster,
  pointsBust: (event) => (event.type === "bust" ? event.lost : 0),
  feat: (events, seats) => ({
    kind: "biggestTurn",
    figures: seats.map((seat) =>
      events.reduce(
        (most, event) => (event.type === "stayed" && event.seat === seat ? Math.max(most, event.points) : most),
        0,
      ),
    ),
  }),
};
