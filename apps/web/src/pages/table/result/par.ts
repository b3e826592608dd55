import type { GameRecord } from "@dice-night/engine";
import type { Par } from "@dice-night/solver";
import { parOf } from "../../../channel/analysis.ts";
import { text } from "../../../text/index.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import type { Cheer } from "./celebration.tsx";

/** What to say of a score alone, and how loudly. Shares are rounded down, so that each sentence is true. */
export function verdictOnPar({ worse, better }: Par): { words: string; cheer: Cheer | undefined } {
  const tenths = (share: number) => Math.min(9, Math.floor(10 * share));
  if (worse >= 0.99) return { words: text.par.above(99, 100), cheer: "loud" };
  if (worse >= 0.5) return { words: text.par.above(tenths(worse), 10), cheer: worse >= 0.8 ? "loud" : "soft" };
  return { words: better >= 0.6 ? text.par.below(tenths(better), 10) : text.par.level, cheer: undefined };
}

/** For a finished game alone whose score is no time. Nothing until it is known. */
export function useParVerdict(record: GameRecord | null | undefined) {
  const { value } = useLoaded(async (signal) => (record ? parOf(record, signal) : undefined), record?.id);
  return value && verdictOnPar(value);
}
