import type { GameRecord } from "@dice-night/engine";
import { useMemo } from "preact/hooks";
import { sentEntropy } from "../../storage/entropy.ts";
import { text } from "../../text/index.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { type DiceFinding, examineDice } from "./dice-finding.ts";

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
