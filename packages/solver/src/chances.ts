import { gameById, isOver, type Position, type Rules, sum } from "@dice-night/engine";
import type { Solver } from "./solver.ts";
import { solverOf } from "./solvers.ts";

/** A chance is then off by about one point at most, as a standard error. */
export const PLAY_OUTS = 2000;

/**
 * Each side's chance to win, in the order of the sides' first seats, for the positions of one rule set without a clock.
 * They add up to 1, follow from the position alone, and are 0 or 1 only where that is certain.
 */
export function chancesBy<P extends Position>(
  forecasterFor: Solver<P>["forecaster"],
  rules: P["rules"],
  playOuts = PLAY_OUTS,
): (position: P) => number[] {
  const forecaster = forecasterFor(rules, playOuts);
  // What no play-out has met may still happen.
  const least = 0.1 / playOuts;
  return (position) => {
    const weights = forecaster.beaten(position).map((isBeaten) => Number(!isBeaten));
    if (!isOver(position)) {
      for (const [side, share] of forecaster.winShares(position).entries()) {
        if (weights[side]) weights[side] = Math.max(share, least);
      }
    }
    const total = sum(weights);
    return weights.map((weight) => weight / total);
  };
}

export const chancesUnder = (game: string, rules: Rules, playOuts?: number) =>
  chancesBy(solverOf(gameById(game)).forecaster, rules, playOuts);
