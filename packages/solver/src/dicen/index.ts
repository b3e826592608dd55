import { type DicenEvent, type DicenIntent, type DicenPosition, dicen } from "@dice-night/engine/dicen";
import type { Solver } from "../solver.ts";
import { casual, easy } from "./bots.ts";
import { dicenForecaster } from "./forecaster.ts";
import { dicenJudge } from "./judge.ts";
import { dicenPar } from "./par.ts";
import { dicenOdds, dicenSolution } from "./plans.ts";

export const dicenSolver: Solver<DicenPosition, DicenIntent, DicenEvent> = {
  game: dicen,
  easy,
  casual,
  odds: dicenOdds,
  figures: {
    expectedPoints: { label: "Average score of a round" },
    dicenChance: { label: "Chance of a DICEN", isChance: true },
    expectedThrows: { label: "Average throws to clear" },
  },
  solution: dicenSolution,
  judge: dicenJudge,
  forecaster: dicenForecaster,
  par: dicenPar,
  feat: (events, seats) => ({
    kind: "boxesShut",
    figures: seats.map((seat) => events.filter((event) => event.type === "dicen" && event.seat === seat).length),
  }),
};
