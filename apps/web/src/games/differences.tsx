import type { Rules } from "@dice-night/engine";
import { text } from "../text/index.ts";
import type { GameUi } from "./game-ui.ts";
import { differencesOf } from "./house-rules.ts";

export function Differences({ ui, rules }: { ui: GameUi; rules: Rules }) {
  const differences = differencesOf(ui, rules);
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
