import { checkDice, type DiceVerdict, firstRestoredMove, type GameRecord } from "@dice-night/engine";
import { useMemo } from "preact/hooks";
import { type SentEntropy, sentEntropy } from "../../storage/entropy.ts";
import { text } from "../../text/index.ts";
import { Icon } from "../../ui/controls/icon.tsx";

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

export function wordsOfFinding(finding: DiceFinding): [verdict: string, detail: string] {
  const words = text.diceCheck;
  switch (finding.kind) {
    case "fair":
      return finding.restoredAt === undefined
        ? [words.fair(finding.rolls), words.ownEntropy[finding.own]]
        : [words.restored(finding.rolls), words.laterSecret(finding.restoredAt)];
    case "noSecret":
      return [words.unchecked, words.noSecret];
    case "wrongSecret":
    case "otherCommitment":
      return [words.untrusted, words.wrongSecret];
    case "changedRoll":
      return [words.changed, words.changedRoll(finding.moveIndex + 1, finding.found, finding.expected)];
  }
}

export function DiceCheck({ record, played }: { record: GameRecord; played: boolean }) {
  const finding = useMemo(() => examineDice(record, sentEntropy.current.peek(), played), [record, played]);
  const [verdict, detail] = wordsOfFinding(finding);
  const isFair = finding.kind === "fair";
  return (
    <section class="card stack tight" aria-label={text.diceCheck.title}>
      <h2 class={`row ${isFair || finding.kind === "noSecret" ? "" : "fault"}`}>
        <Icon name={isFair ? "check" : "warning"} />
        {text.diceCheck.title}
      </h2>
      <p>{verdict}</p>
      <p class="soft">{detail}</p>
    </section>
  );
}
