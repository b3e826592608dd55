import { hasSeat, type Intent, itemAt, type Position, seatsIn } from "@dice-night/engine";
import type { Tally } from "@dice-night/engine/sheet";
import { expertMove, solverOf } from "@dice-night/solver";
import { solutionFor } from "../../channel/local/solutions.ts";

/** What the expert bot would play in a position of this game. Whoever has left is no rival. */
export async function askExpert({ game, present }: Tally, position: Position, signal: AbortSignal): Promise<Intent> {
  const { rules, toMove } = position;
  const scores = position.scores.map((score, seat) => (hasSeat(present, seat) ? score : 0));
  const solution = await solutionFor({ game: game.id, rules, seatCount: scores.length }, signal);
  const judge = solverOf(game).judge(rules, scores.length, solution);
  return expertMove(judge, { ...position, scores }, itemAt(seatsIn(toMove), 0));
}
