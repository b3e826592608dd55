import { advisorOn } from "@dice-night/solver";
import type { Advisor } from "@dice-night/table";
import { type Analyst, createAnalyst } from "./analyst.ts";
import { Lane } from "./lane.ts";
import { SOLVING_LIMITS, type SolvingLimits } from "./limits.ts";
import { Solutions } from "./solutions.ts";

/** The solver as the server uses it. No method waits for a large solve. */
export interface Solving extends Advisor {
  /** Odds and reviews. */
  readonly analyst: Analyst;
  /** Calls the listener whenever a large solution has become ready. */
  onReady(listener: () => void): void;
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

  return {
    ...advisorOn((game, rules, seatCount) => solutions.forPlay({ gameId: game.id, rules, seatCount })),
    analyst: createAnalyst(limits, lanes, solutions),
    onReady(listener) {
      listeners.push(listener);
    },
    async close() {
      await Promise.all([lanes.quick.close(), lanes.large.close()]);
      solutions.clear();
    },
  };
}
