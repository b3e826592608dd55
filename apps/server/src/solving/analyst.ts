import type { Game, GameRecord, Rules } from "@dice-night/engine";
import { type Odds, solverOf } from "@dice-night/solver";
import { LRUCache } from "lru-cache";
import type { Lane } from "./lane.ts";
import type { SolvingLimits } from "./limits.ts";
import { logFailure, type Solutions } from "./solutions.ts";

/** Quick jobs have a lane of their own, so that they never wait behind a large solve. */
export interface Lanes {
  readonly quick: Lane;
  readonly large: Lane;
}

/** Answers the lobby and reviews, all off the main thread: as JSON text, or null while a large solve is pending. */
export function createAnalyst(limits: SolvingLimits, lanes: Lanes, solutions: Solutions) {
  const knownOdds = new LRUCache<string, Odds>({ max: limits.rememberedOdds });

  async function odds(game: Game, rules: Rules): Promise<string | null> {
    const { key, large } = solverOf(game).odds(rules);
    const solveIn = (lane: Lane) =>
      lane.run({ kind: "odds", input: { gameId: game.id, rules } }, key).then((found) => knownOdds.set(key, found));
    if (!knownOdds.has(key)) {
      if (!large) await solveIn(lanes.quick);
      else if (!lanes.large.join(key, false)) solveIn(lanes.large).catch(logFailure);
    }
    const known = knownOdds.get(key);
    return known ? JSON.stringify(known) : null;
  }

  async function review(source: GameRecord | Uint8Array): Promise<string | null> {
    let result = await lanes.quick.run({ kind: "review", input: { source } });
    const solution = "lacks" in result && solutions.forReview(result.lacks);
    if (solution) result = await lanes.quick.run({ kind: "review", input: { source, solution } });
    return "json" in result ? result.json : null;
  }

  return { odds, review, uploadsAtOnce: limits.quickJobs };
}

export type Analyst = ReturnType<typeof createAnalyst>;
