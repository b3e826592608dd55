import type { Game, Intent, Position, Rules, Seat } from "@dice-night/engine";
import type { Advice, BotLevel } from "@dice-night/protocol";
import { coach, expertMove, type Judge, solverOf } from "@dice-night/solver";
import type { Router } from "express";
import { createAnalyst } from "./analyst.ts";
import { Lane } from "./lane.ts";
import { SOLVING_LIMITS, type SolvingLimits } from "./limits.ts";
import { analysisRoutes, type RecordLoader } from "./routes.ts";
import { Solutions } from "./solutions.ts";

/** The solver as the server uses it. No method waits for a large solve. */
export interface Solving {
  /** Starts on what an expert or the coach will need. */
  prepare(game: Game, rules: Rules, seatCount: number): void;
  /** `playedAs` is set while an expert's values are not ready. */
  botMove(game: Game, position: Position, seat: Seat, level: BotLevel): { intent: Intent; playedAs?: BotLevel };
  /** Null while the values are not ready. */
  advice(game: Game, position: Position, seat: Seat): Pick<Advice, "unit" | "lowerIsBetter" | "choices"> | null;
  /** Calls the listener whenever a large solution has become ready. */
  onReady(listener: () => void): void;
  /** Odds and reviews, relative to `/api`. */
  routes(loadRecord: RecordLoader): Router;
  close(): Promise<void>;
}

export function createSolving(limits: SolvingLimits = SOLVING_LIMITS): Solving {
  const listeners: (() => void)[] = [];
  const lanes = {
    quick: new Lane({ room: limits.quickJobs, idleMs: limits.idleMs }),
    large: new Lane({ room: limits.largeSolves, idleMs: 0 }),
  };
  const solutions = new Solutions(limits, lanes.large, () => {
    for (const listener of listeners) listener();
  });
  const analyst = createAnalyst(limits, lanes, solutions);

  function judgeOf(game: Game, { rules, scores }: Position): Judge | undefined {
    const solution = solutions.forPlay({ gameId: game.id, rules, seatCount: scores.length });
    return solution && solverOf(game).judge(rules, scores.length, solution);
  }

  return {
    prepare(game, rules, seatCount) {
      solutions.forPlay({ gameId: game.id, rules, seatCount });
    },
    botMove(game, position, seat, level) {
      if (level !== "expert") return { intent: solverOf(game)[level](position, seat) };
      const judge = judgeOf(game, position);
      if (judge) return { intent: expertMove(judge, position, seat) };
      return { intent: solverOf(game).casual(position, seat), playedAs: "casual" };
    },
    advice(game, position, seat) {
      const judge = judgeOf(game, position);
      return judge ? coach(game, judge, position, seat) : null;
    },
    onReady(listener) {
      listeners.push(listener);
    },
    routes: (loadRecord) => analysisRoutes(analyst, loadRecord, limits.quickJobs),
    async close() {
      await Promise.all([lanes.quick.close(), lanes.large.close()]);
      solutions.clear();
    },
  };
}
