import { checkDice, type DiceVerdict, firstRestoredMove, type GameRecord } from "@dice-night/engine";
import type { SentEntropy } from "../../storage/entropy.ts";

export type DiceFinding =
  | Exclude<DiceVerdict, { kind: "fair" }>
  /** The server used this device's entropy with another secret than the one it had promised. */
  | { readonly kind: "otherCommitment" }
  | {
      readonly kind: "fair";
      readonly rolls: number;
      readonly own: "included" | "missing" | "notPlaying";
      /** From this move on, the server knew all entropy when it drew its secret. */
      readonly restoredAt?: number;
    };

/** Recomputes a game's rolls and holds them against what this device saw and sent beforehand. */
export function examineDice(record: GameRecord, sent: readonly SentEntropy[], played: boolean): DiceFinding {
  const { fairness, moves } = record;
  const verdict = checkDice(fairness, moves);
  if (verdict.kind !== "fair") return verdict;
  const own = sent.find(({ value }) => fairness?.entropy.includes(value));
  if (own && own.commitment !== fairness?.commitment) return { kind: "otherCommitment" };
  const restoredAt = firstRestoredMove(fairness, moves);
  return { ...verdict, own: own ? "included" : played ? "missing" : "notPlaying", restoredAt };
}
