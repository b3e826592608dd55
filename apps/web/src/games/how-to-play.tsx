import type { Rules } from "@dice-night/engine";
import type { Definition } from "../text/game-words.ts";
import type { GameUi } from "./game-ui.ts";
import "./how-to-play.css";

export const HowToPlay = ({ ui, rules }: { ui: GameUi; rules: Rules }) => (
  <>
    <ui.Guide rules={rules} />
    <ul class="bullets">
      {ui.explain(rules).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  </>
);

export const Definitions = (props: { title: string; entries: readonly Definition[] }) => (
  <section class="card stack">
    <h2>{props.title}</h2>
    <dl class="definitions">
      {props.entries.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd class="soft">{meaning}</dd>
        </div>
      ))}
    </dl>
  </section>
);
