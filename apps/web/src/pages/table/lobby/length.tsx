import type { Game, Rules } from "@dice-night/engine";
import { useLength } from "../../../games/kit/length/use-length.ts";
import { text } from "../../../text/index.ts";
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
  return ms === undefined ? [] : [Math.max(1, Math.round(ms / 60_000)), players];
}

export function Length({ visit, game, rules }: { visit: Visit; game: Game; rules: Rules }) {
  const [minutes, players] = useMinutes(visit, game, rules);
  return <p class="soft length">{minutes && players && text.lobby.length(minutes, players)}</p>;
}
