import type { Rules } from "@dice-night/engine";
import type { Definition } from "../../text/game-words.ts";
import { guideTo } from "../guides.ts";
import type { GameInfo } from "./game-info.ts";
import "./how-to-play.css";

export function HowToPlay({ info, rules }: { info: GameInfo; rules: Rules }) {
  const guide = guideTo(info);
  if (!guide) return null;
  return (
    <>
      <guide.Pictures rules={rules} />
      <ul class="bullets">
        {guide.explain(rules).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </>
  );
}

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
