import type { Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { risksCertainWin, type Shortfall } from "./mistakes.ts";

export const CHANCE_DIGITS = 3;

/**
 * The figure of the move played, for showing to so many `digits` beside the best one's and the cost. Each rounded by itself,
 * the three need not add up.
 */
export function inStep({ best, played }: { best: number; played: number }, digits: number): number {
  const rounded = (value: number) =>
    Number(value.toLocaleString("en", { maximumFractionDigits: digits, useGrouping: false }));
  return played < 10 ** -digits ? played : rounded(best) + Math.sign(played - best) * rounded(Math.abs(played - best));
}

export function reasonFor({ why, cost }: Pick<Shortfall, "why" | "cost">, who: Who): string | undefined {
  const { reasons } = text.review;
  if (!why) return undefined;
  switch (why.kind) {
    case "risk":
      return reasons.risk(why.points, why.chance);
    case "stayedEarly":
      return reasons.stayedEarly(why.points, why.dice, why.chance);
    case "offer":
      return reasons[why.taken ? "offerTaken" : "offerDeclined"](why.points, why.dice, why.chance);
    case "winChance":
      if (risksCertainWin(why)) return reasons.certainWin;
      return why.best - why.played < 10 ** -CHANCE_DIGITS
        ? reasons.slightlyMoreWins
        : reasons.winChance(why.best, inStep(why, CHANCE_DIGITS));
    case "average": {
      const unit = cost.unit === "throws" ? "throws" : "points";
      const played = inStep(why, 1);
      return why.net || text.format.estimate(why.best) === text.format.estimate(played)
        ? reasons.aheadOnAverage(Math.abs(why.best - why.played), unit)
        : reasons.average(why.best, played, unit);
    }
    default:
      return reasons[why.kind](why.best, why.played, who);
  }
}
