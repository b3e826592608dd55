import { advisorOn, type Solution, solverOf } from "@dice-night/solver";
import type { Advisor } from "@dice-night/table";
import type { Solve } from "./solver-worker.ts";

/** Keeps one solution: that of the game in play. A large one comes from a worker, and `onSolved` tells when. */
export function deviceAdvisor(onSolved: () => void): Advisor & { stop(): void } {
  let current: { key: string; solution?: Solution; worker?: Worker } | undefined;
  const stop = () => current?.worker?.terminate();

  const advisor = advisorOn((game, rules, seatCount) => {
    const { key, large, run } = solverOf(game).solution(rules, seatCount);
    if (current?.key === key) return current.solution;
    stop();
    if (!large) {
      current = { key, solution: run() };
      return current.solution;
    }
    const worker = new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });
    const keep = (solution: Solution) => {
      worker.terminate();
      current = { key, solution };
      onSolved();
    };
    worker.onmessage = ({ data }: MessageEvent<Solution>) => keep(data);
    // Without a network the worker's script may not load. A short freeze is better than no coach.
    worker.onerror = () => keep(run());
    worker.postMessage({ game: game.id, rules, seatCount } satisfies Solve);
    current = { key, worker };
    return undefined;
  });
  return { ...advisor, stop };
}
