import { deputyOf, type Game, type Intent, intentByKey, type RecordedStep } from "@dice-night/engine";
import type { ReviewAnswer, ReviewedMove, Why } from "@dice-night/protocol";
import type { Cost } from "../../text/game-words.ts";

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
