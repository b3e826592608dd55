import { oddsOf } from "../../../channel/analysis.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { tableGame, type Visit } from "../visit.ts";
import { Length } from "./length.tsx";

function Odds({ view, online }: Pick<Visit, "view" | "online">) {
  const { value, error } = useLoaded(
    (signal) => oddsOf(view.game, view.rules, !online, signal),
    view.game + view.rules,
  );
  return <p class="soft odds">{value ? tableGame(view).info.explainOdds(value) : !error && text.lobby.solving}</p>;
}

/** How long these rules take, what they score, and the way to read them. */
export function Figures({ visit }: { visit: Visit }) {
  const { info, rules } = tableGame(visit.view);
  return (
    <div class="stack tight">
      <Length visit={visit} game={info.game} rules={rules} />
      <Odds {...visit} />
      <Button onPress={() => visit.open("help")}>{text.lobby.readRules}</Button>
    </div>
  );
}
