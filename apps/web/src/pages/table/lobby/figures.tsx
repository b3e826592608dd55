import type { Game, Rules } from "@dice-night/engine";
import { oddsOf } from "../../../channel/analysis.ts";
import { inMinutes, useLength } from "../../../games/kit/length/use-length.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import type { Visit } from "../visit.ts";

/** About how long these rules take for those who are here, with bots in the seats that must be filled. */
export function useMinutes(
  { table, view, online }: Visit,
  game: Game,
  rules: Rules,
): [minutes?: number, players?: number] {
  const { minSeats, maxSeats } = game.setup(rules);
  const seated = view.seats.filter(({ name }) => name);
  const people = Math.min(maxSeats, Math.max(1, seated.filter(({ bot }) => !bot).length + table.waiting.value.length));
  const players = Math.min(maxSeats, Math.max(minSeats, people + seated.filter(({ bot }) => bot).length));
  const onOneDevice = !online;
  const ms = useLength({ game: game.id, rules, people, bots: players - people, onOneDevice, pace: view.pace });
  return ms === undefined ? [] : [inMinutes(ms), players];
}

/** How long the table's rules take, what they score, and the way to read them. */
export function Figures({ visit }: { visit: Visit }) {
  const { view, info, rules, online, open } = visit;
  const [minutes, players] = useMinutes(visit, info.game, rules);
  const odds = useLoaded((signal) => oddsOf(view, online ? "server" : "device", signal), view.game + view.rules);
  return (
    <div class="stack tight">
      <p class="soft length">{minutes && players && text.lobby.length(minutes, players)}</p>
      <p class="soft odds">{odds.value ? info.explainOdds(odds.value) : !odds.error && text.lobby.solving}</p>
      <Button onPress={() => open("help")}>{text.lobby.readRules}</Button>
    </div>
  );
}
