import { checkSeed, type GameRecord, RecordRefusal, replay } from "@dice-night/engine";
import { type DiceFinding, examineDice, wordsOfFinding } from "../../games/kit/dice-check.tsx";
import { sentEntropy } from "../../storage/entropy.ts";
import { text } from "../../text/index.ts";

/** A seed's rolls depend on the position, so they can be checked only as far as the moves are legal. */
function followsSeed(record: GameRecord, seed: string): boolean {
  try {
    return checkSeed(replay(record), seed);
  } catch (error) {
    if (!(error instanceof RecordRefusal && "move" in error.params)) throw error;
    return followsSeed({ ...record, moves: record.moves.slice(0, error.params.move - 1) }, seed);
  }
}

export type Alteration = { readonly kind: "seedBroken" } | Exclude<DiceFinding, { kind: "fair" | "noSecret" }>;

/** What shows that a record's dice are not those that were rolled, if anything does. Its moves need not be legal. */
export function alterationOf(record: GameRecord): Alteration | undefined {
  if (record.seed !== undefined) return followsSeed(record, record.seed) ? undefined : { kind: "seedBroken" };
  const finding = examineDice(record, sentEntropy.current.peek(), false);
  return finding.kind === "fair" || finding.kind === "noSecret" ? undefined : finding;
}

export const wordsOfAlteration = (alteration: Alteration): string =>
  alteration.kind === "seedBroken" ? text.review.seedBroken : wordsOfFinding(alteration).join(" ");
