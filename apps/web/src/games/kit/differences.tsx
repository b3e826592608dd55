import type { Rules } from "@dice-night/engine";
import { text } from "../../text/index.ts";
import type { GameInfo } from "./game-info.ts";
import { differencesOf } from "./house-rules.ts";
import "./differences.css";

export function Differences({ info, rules }: { info: GameInfo; rules: Rules }) {
  const differences = differencesOf(info, rules);
  if (differences.length === 0) return <p class="differences">{text.rules.noDifferences}</p>;
  return (
    <ul class="differences" aria-label={text.rules.differences}>
      {differences.map(({ name, summary }) => (
        <li key={name}>
          <strong>{name}</strong> <span class="soft">{summary}</span>
        </li>
      ))}
    </ul>
  );
}
