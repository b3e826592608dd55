import { deputyOf, type Game, type Intent, intentByKey, type RecordedStep } from "@dice-night/engine";
import type { ReviewAnswer, ReviewedMove, Why } from "@dice-night/protocol";
import type { Cost, Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";

/** From this chance to win up, a slip at the finish ranks above any loss of points, and otherwise below. */
const TELLING_CHANCE = 0.01;

const CERTAIN = 1 - 1e-9;

/** How a move falls short of the best one. */
export interface Shortfall {
  readonly better: Intent;
  readonly cost: Cost;
  readonly why: Why | undefined;
}

export interface Mistake extends Shortfall {
  /** The move's index, and so the number of moves before it. */
  readonly index: number;
  readonly step: RecordedStep;
}

export const risksCertainWin = (why: Why | undefined): boolean => why?.kind === "winChance" && why.best >= CERTAIN;

export function shortfallOf(
  game: Game,
  { before, move }: Pick<RecordedStep, "before" | "move">,
  { best, why, lost, winChanceLost }: ReviewedMove,
  unit: ReviewAnswer["unit"],
): Shortfall | undefined {
  const better = best === undefined ? undefined : intentByKey(game, before, move.seat, best);
  return (
    better && {
      better,
      why,
      cost: winChanceLost ? { amount: winChanceLost, unit: "winChance" } : { amount: lost, unit },
    }
  );
}

const rankOf = ({ amount, unit }: Cost) => (unit === "winChance" ? (amount >= TELLING_CHANCE ? 1 : -1) : 0);

/** What the players themselves gave away, costliest first. */
export function mistakesOf(game: Game, steps: readonly RecordedStep[], { moves, unit }: ReviewAnswer): Mistake[] {
  const mistakes = steps.flatMap((step, index) => {
    const reviewed = moves[index];
    const shortfall = reviewed && !deputyOf(step.move) && shortfallOf(game, step, reviewed, unit);
    return shortfall ? { ...shortfall, index, step } : [];
  });
  return mistakes.sort((a, b) => rankOf(b.cost) - rankOf(a.cost) || b.cost.amount - a.cost.amount);
}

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
