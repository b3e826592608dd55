import { advisorOn } from "@dice-night/solver";
import type { Advisor } from "@dice-night/table";
import { createAnalyst } from "./analyst.ts";
import { CAPACITY } from "./capacity.ts";
import { Lane } from "./lane.ts";
import { Solutions } from "./solutions.ts";

export type Solving = ReturnType<typeof createSolving>;

/** The solver as the server uses it. No method waits for a solve. */
export function createSolving(capacity = CAPACITY) {
  const lanes = {
    quick: new Lane({ room: capacity.quickJobs, idleMs: capacity.idleMs, interrupts: false }),
    small: new Lane({ room: capacity.quickJobs, idleMs: capacity.idleMs, interrupts: false }),
    large: new Lane({ room: capacity.largeSolves, idleMs: 0, interrupts: true }),
  };
  const solutions = new Solutions(capacity, lanes);

  return {
    analyst: createAnalyst(capacity, lanes, solutions),
    /** For one table, whose solves count against `address`. `onReady` is called when one that it lacked is done. */
    advisorFor(address: () => string, onReady: () => void): Advisor {
      const table = { address, onReady, isGame: false };
      const advisor = advisorOn((game, rules, seatCount) =>
        solutions.forPlay({ game: game.id, rules, seatCount }, table),
      );
      return {
        ...advisor,
        prepare(game, rules, seatCount, isRunning) {
          table.isGame = isRunning;
          return advisor.prepare(game, rules, seatCount);
        },
        release: () => solutions.release(table),
      };
    },
    async close() {
      await Promise.all(Object.values(lanes).map((lane) => lane.close()));
      solutions.clear();
    },
  };
}
