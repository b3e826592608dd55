import type { GameRecord } from "@dice-night/engine";
import { useMemo } from "preact/hooks";
import { sentEntropy } from "../device/identity.ts";
import { examineDice } from "../show/dice-check.ts";
import { diceCheck } from "../text/result.ts";
import { Icon } from "./icon.tsx";

export function DiceCheck({ record, played }: { record: GameRecord; played: boolean }) {
  const finding = useMemo(() => examineDice(record, sentEntropy.current.peek(), played), [record, played]);
  const [verdict, detail] = diceCheck.say(finding);
  const isFair = finding.kind === "fair";
  return (
    <section class="card stack tight" aria-label={diceCheck.title}>
      <h2 class={`row ${isFair || finding.kind === "noSecret" ? "" : "fault"}`}>
        <Icon name={isFair ? "check" : "warning"} />
        {diceCheck.title}
      </h2>
      <p>{verdict}</p>
      <p class="soft">{detail}</p>
    </section>
  );
}
