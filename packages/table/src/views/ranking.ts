import type { Partner, Ranked } from "@dice-night/protocol";
import type { TableData, Totals } from "../data/document.ts";
import type { PlayerId } from "../data/identity.ts";
import { shownPlayers } from "./named.ts";

function addPartner(row: Ranked, { player, games, wins }: Partner): void {
  row.partners ??= [];
  const known = row.partners.find((each) => each.player === player);
  if (known) Object.assign(known, { games: known.games + games, wins: known.wins + wins });
  else row.partners.push({ player, games, wins });
}

function rowsOf(data: TableData, { standings, partnerships }: Totals): Ranked[] {
  if (standings.length === 0) return [];
  const shown = shownPlayers(data);
  const rows = new Map<PlayerId, Ranked>();
  for (const { player: id, ...figures } of standings) {
    const person = shown.get(id);
    if (!person) continue;
    const row = rows.get(person.player) ?? { games: 0, wins: 0, points: 0, ...person };
    for (const figure of ["games", "wins", "points"] as const) row[figure] += figures[figure];
    rows.set(person.player, row);
  }
  for (const { players, games, wins } of partnerships) {
    const [one, other] = players.map((id) => rows.get(shown.get(id)?.player ?? ""));
    if (!one || !other || one === other) continue;
    addPartner(one, { player: other.player, games, wins });
    addPartner(other, { player: one.player, games, wins });
  }
  return [...rows.values()];
}

export const rankingOf = (data: TableData): Ranked[] =>
  rowsOf(data, data).sort((a, b) => b.points - a.points || b.wins - a.wins || a.games - b.games);

export const tonightOf = (data: TableData): Ranked[] =>
  rowsOf(data, data.night).sort((a, b) => b.wins - a.wins || b.points - a.points || a.games - b.games);
