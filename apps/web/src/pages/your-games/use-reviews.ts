import { isOver, replay } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { highlightsFor } from "../../channel/analysis.ts";
import { factsOf, type PastGame, pastGames, rememberAccuracy } from "../../storage/past-games.ts";
import { localGameIds, readLocalGame } from "../../storage/records.ts";
import { useLoaded } from "../../ui/hooks.ts";

const lacksAccuracy = ({ seats, accuracy = {} }: PastGame) => seats.some((seat) => !(seat in accuracy));

async function review(id: string, signal: AbortSignal): Promise<void> {
  const found = await readLocalGame(id);
  if (!found) return;
  const { game, position } = replay(found.record);
  if (!isOver(position)) return;
  // An import can bring hundreds, whose requests would use up what the server allows this address.
  const { accuracy } = await highlightsFor(found.record, "device", signal);
  rememberAccuracy(id, accuracy, factsOf(game, found.record, position));
}

/** Works out missing accuracies from kept records, one at a time, and tells how many are left. */
export function useReviews(occasion: unknown): number {
  const [left, setLeft] = useState(0);
  useLoaded(async (signal) => {
    const kept = new Set(await localGameIds().catch(() => []));
    const due = pastGames.peek().filter((past) => kept.has(past.id) && lacksAccuracy(past));
    for (const [done, { id }] of due.entries()) {
      if (signal.aborted) return;
      setLeft(due.length - done);
      // One that fails is tried again on the next visit.
      await review(id, signal).catch(() => {});
    }
    if (!signal.aborted) setLeft(0);
  }, occasion);
  return left;
}
