import type { Rules } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { text } from "../../text/index.ts";
import "./primer.css";

interface Step {
  readonly picture: ComponentChildren;
  readonly words: string;
}

/** A game in three pictures: two of a turn, and one of how it is won. */
export interface Primer<R extends Rules = Rules> {
  turn(rules: R): readonly [Step, Step];
  goal(rules: R): readonly [counts: string, wins: string];
}

export function ThreePictures({ primer, rules }: { primer: Primer; rules: Rules }) {
  const [counts, wins] = primer.goal(rules);
  return (
    <ol class="primer" aria-label={text.primer.title}>
      {primer.turn(rules).map(({ picture, words }, step) => (
        <li key={step}>
          <span aria-hidden="true">{picture}</span>
          <p>{words}</p>
        </li>
      ))}
      <li>
        <span class="crown" aria-hidden="true" />
        <p>
          {counts} <strong>{wins}</strong>
        </p>
      </li>
    </ol>
  );
}
