import type { ComponentChildren } from "preact";
import { Differences } from "../../../games/kit/differences.tsx";
import { text } from "../../../text/index.ts";
import type { Visit } from "../visit.ts";
import { Figures } from "./figures.tsx";
import { GameChoice } from "./game-choice.tsx";
import { SettingFields } from "./table-settings.tsx";

/** What lies one level below the lobby. Nothing once the lobby, or the right to it, has gone. */
export function lobbySheet(visit: Visit, sheet: "game" | "settings"): [string, ...ComponentChildren[]] | undefined {
  const { view, info, rules, may } = visit;
  if (view.phase !== "lobby") return undefined;
  if (sheet === "settings") {
    return may("settings") ? [text.lobby.settings, <SettingFields key="fields" visit={visit} />] : undefined;
  }
  if (may("configure")) return [text.rules.howToPlay, <GameChoice key="choice" visit={visit} />];
  return [
    text.lobby.aboutRules,
    <Differences key="differences" info={info} rules={rules} />,
    <Figures key="figures" visit={visit} />,
  ];
}
