import { EXPORT_KIND } from "@dice-night/engine";
import type { GamesFile, HeldTable } from "./games-file.ts";

// Apart from the reading, which is heavy, since every device that has played writes a copy.

/** Fields can be added freely. Raise it for anything else, and keep reading the old one. */
export const VERSION = 1;

/** It holds no key but those in `tables`. Entropy is a secret until its game begins, so only what a record shows goes. */
export function writeGamesFile({ lists, records }: GamesFile, tables: readonly HeldTable[]): string {
  const { history: games, bests, runs, ruleSets, people, days, sheets } = lists;
  const shown = new Set(records.flatMap(({ record }) => record.fairness?.entropy ?? []));
  const entropy = lists.entropy.filter(({ value }) => shown.has(value));
  return JSON.stringify({
    kind: EXPORT_KIND,
    version: VERSION,
    games,
    bests,
    runs,
    ruleSets,
    people,
    days,
    entropy,
    tables,
    records,
    ...(sheets.length > 0 && { sheets }),
  });
}
