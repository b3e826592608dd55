import { advisorOn, type Need, planFor, type Solution } from "@dice-night/solver";
import { signal } from "@preact/signals";
import { solutionFor } from "./solutions.ts";

interface Wanted {
  readonly key: string;
  readonly control: AbortController;
  solution?: Solution;
}

/** Bots and a coach on the solution of the game in play. That comes from a worker, and `onSolved` tells when. */
export function deviceAdvisor(onSolved: () => void) {
  const progress = signal<number | null>(null);
  let current: Wanted | undefined;

  function release(): void {
    current?.control.abort();
    current = undefined;
    progress.value = null;
  }

  async function solve(need: Need, wanted: Wanted): Promise<void> {
    try {
      wanted.solution = await solutionFor(need, wanted.control.signal, (share) => {
        if (wanted === current) progress.value = share;
      });
      if (wanted !== current) return;
      progress.value = null;
      onSolved();
    } catch (error) {
      if (wanted !== current) return;
      reportError(error);
      // The table asks again.
      release();
    }
  }

  const advisor = advisorOn((game, rules, seatCount) => {
    const need = { game: game.id, rules, seatCount };
    const { key } = planFor(need);
    if (current?.key !== key) {
      release();
      current = { key, control: new AbortController() };
      void solve(need, current);
    }
    return current.solution ?? "solving";
  });

  return {
    ...advisor,
    release,
    /** How far a large solve has come, from 0 to 1. */
    progress,
  };
}
