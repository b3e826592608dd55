import { type Need, type OnProgress, planFor, type Solution } from "@dice-night/solver";
import { signal } from "@preact/signals";
import { abandoned, inWorker } from "./in-worker.ts";

/** That of the game in play, and that of one under review. The largest take some megabytes. */
const SOLUTIONS_KEPT = 2;

/** The one used last comes last. */
const solved = new Map<string, Solution>();

function keep(key: string, solution: Solution): Solution {
  solved.delete(key);
  solved.set(key, solution);
  for (const old of [...solved.keys()].slice(0, -SOLUTIONS_KEPT)) solved.delete(old);
  return solution;
}

function startSolve(need: Need, key: string) {
  const control = new AbortController();
  const share = signal(0);
  const done = inWorker({ kind: "solution", input: need }, control.signal, (reached) => {
    share.value = reached;
  });
  return { control, share, done: done.then((solution) => keep(key, solution)), waiting: 0 };
}

const solves = new Map<string, ReturnType<typeof startSolve>>();

/** All who need a solution share one solve, which ends when the last has gone. Only a large one tells its progress. */
export async function solutionFor(need: Need, signal: AbortSignal, onProgress?: OnProgress): Promise<Solution> {
  if (signal.aborted) throw abandoned();
  const { key, large } = planFor(need);
  const known = solved.get(key);
  if (known) return keep(key, known);

  const solve = solves.get(key) ?? startSolve(need, key);
  solves.set(key, solve);
  solve.waiting++;
  const unsubscribe = large && onProgress ? solve.share.subscribe(onProgress) : undefined;
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(abandoned()));
      solve.done.then(resolve, reject);
    });
  } finally {
    unsubscribe?.();
    if (--solve.waiting === 0) {
      solves.delete(key);
      solve.control.abort();
    }
  }
}
