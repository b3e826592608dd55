import { type Intent, itemAt, type Position, type Replay } from "@dice-night/engine";
import { type OnProgress, review, solverOf } from "@dice-night/solver";
import { solutionFor } from "../../channel/local/solutions.ts";

/** Reviews any one move in a game's positions, on this device. It brings the solver along, so load it on demand. */
export async function examinerFor({ game, start }: Replay, signal: AbortSignal, onProgress: OnProgress) {
  const { rules, scores } = start;
  const solution = await solutionFor({ game: game.id, rules, seatCount: scores.length }, signal, onProgress);
  const judge = solverOf(game).judge(rules, scores.length, solution);
  return (before: Position, intent: Intent) => {
    // Only the choice is judged, so it needs no dice and leads nowhere.
    const step = { before, move: { ...intent, at: 0 }, position: before, events: [] };
    const { moves, unit } = review({ game, start: before, steps: [step], position: before }, judge);
    return { step, reviewed: itemAt(moves, 0), unit };
  };
}

export type Examiner = Awaited<ReturnType<typeof examinerFor>>;
