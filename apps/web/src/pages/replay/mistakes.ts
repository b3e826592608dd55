import { intentByKey, type RecordedStep, type Seat } from "@dice-night/engine";
import type { ReviewAnswer } from "@dice-night/protocol";
import type { GameUi } from "../../games/game-ui.ts";
import { text } from "../../text/index.ts";

/** A smaller loss would show as none. */
const LEAST_LOSS = 0.05;

export interface Mistake {
  /** The move's index, and so the number of moves before it. */
  readonly index: number;
  readonly seat: Seat;
  readonly lost: number;
  /** What was played and what was better, in words. */
  readonly choice: string;
  /** The better move as a pick. */
  readonly marks: readonly number[];
}

/** Costliest first. */
export function mistakesOf(ui: GameUi, steps: readonly RecordedStep[], { moves }: ReviewAnswer): Mistake[] {
  const mistakes = steps.flatMap(({ move, before }, index) => {
    const { best, lost = 0 } = moves[index] ?? {};
    const better = best !== undefined && lost >= LEAST_LOSS && intentByKey(ui.game, before, move.seat, best);
    if (!better) return [];
    const choice = text.review.choice(ui.describe(move, before), ui.describe(better, before));
    return { index, seat: move.seat, lost, choice, marks: ui.marksOf(better, before) };
  });
  return mistakes.sort((a, b) => b.lost - a.lost);
}
