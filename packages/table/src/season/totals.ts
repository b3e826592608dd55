import { itemAt, range } from "@dice-night/engine";
import { nightAfter, type TableData, type Totals } from "../data/document.ts";
import { NOBODY, type PlayerId } from "../data/identity.ts";
import { personOf, playerById } from "../data/players.ts";
import { HOUR_MS, leftOf } from "../time/dates.ts";
import { type Result, victorsOf } from "./result.ts";

/** Ten times the seats. Beyond this, the rows with the fewest points go, of those who neither sit nor wait. */
const MAX_ROWS = 300;

/** Every pair among fourteen people. Beyond this, those go that have played together least. */
const MAX_PARTNERSHIPS = 100;

/** A night is over once no game has begun or ended for this long. */
const NIGHT_MS = 6 * HOUR_MS;

/** A game gives a point for playing it, and one for each side that was placed lower. */
function sharesOf(result: Result) {
  const { lineup, places, teams } = result;
  const winners = victorsOf(result);
  const sidePlaces = places.filter((_place, seat) => !teams.some((team) => team.indexOf(seat) > 0));
  const standings = lineup.flatMap((player, seat) => {
    const points = 1 + sidePlaces.filter((other) => other > itemAt(places, seat)).length;
    return player === null ? [] : { player, games: 1, wins: Number(winners.includes(seat)), points };
  });
  const partnerships = teams.flatMap((seats) => {
    const players = seats.flatMap((seat) => lineup[seat] ?? []).sort();
    return players.length < seats.length ? [] : { players, games: 1, wins: Number(winners.includes(itemAt(seats, 0))) };
  });
  return { standings, partnerships };
}

/** The shares' rows come first. A row without games goes. */
function added<Row extends { games: number; wins: number; points?: number }>(
  rows: readonly Row[],
  shares: readonly Row[],
  keyOf: (row: Row) => string,
  sign: 1 | -1,
): Row[] {
  const others = new Map(rows.map((row) => [keyOf(row), row]));
  const updated = shares.map((share) => {
    const old = others.get(keyOf(share));
    const sum = (figure: "games" | "wins" | "points") =>
      Math.max(0, (old?.[figure] ?? 0) + sign * (share[figure] ?? 0));
    others.delete(keyOf(share));
    return { ...share, games: sum("games"), wins: sum("wins"), ...("points" in share && { points: sum("points") }) };
  });
  return [...updated, ...others.values()].filter(({ games }) => games > 0);
}

function add(totals: Totals, result: Result, sign: 1 | -1): void {
  const { standings, partnerships } = sharesOf(result);
  totals.standings = added(totals.standings, standings, ({ player }) => player, sign);
  totals.partnerships = added(totals.partnerships, partnerships, ({ players }) => players.join(), sign);
}

export function dropRows(totals: Totals, isDropped: (player: PlayerId) => boolean): void {
  totals.standings = totals.standings.filter(({ player }) => !isDropped(player));
  const ranked = new Set(totals.standings.map(({ player }) => player));
  totals.partnerships = totals.partnerships.filter(({ players }) => players.every((id) => ranked.has(id)));
}

function trim(totals: Totals, { seats, queue }: TableData, latestPairs: number): void {
  const { standings } = totals;
  const leastFirst = standings
    .filter(({ player }) => !seats.includes(player) && !queue.includes(player))
    .reverse()
    .sort((a, b) => a.points - b.points);
  const dropped = leastFirst.slice(0, Math.max(0, standings.length - MAX_ROWS)).map(({ player }) => player);
  dropRows(totals, (player) => dropped.includes(player));
  const earlier = totals.partnerships.slice(latestPairs).sort((a, b) => b.games - a.games);
  const surplus = earlier.slice(MAX_PARTNERSHIPS - latestPairs);
  totals.partnerships = totals.partnerships.filter((pair) => !surplus.includes(pair));
}

/** Seats whose players are about to be merged count once, by the best of them. */
function withTwinsAsOne(data: TableData, result: Result): Result {
  const { lineup, places } = result;
  let people = lineup;
  for (const twins of data.twins) {
    const [one, other] = [twins.player, twins.into].map((id) => people[lineup.indexOf(personOf(data, id))]);
    if (one && other) people = people.map((id) => (id === one ? other : id));
  }
  const bestFirst = range(lineup.length).sort((a, b) => itemAt(places, a) - itemAt(places, b));
  const isBest = (seat: number) => bestFirst.find((each) => people[each] === people[seat]) === seat;
  return { ...result, lineup: lineup.map((id, seat) => (isBest(seat) ? id : null)) };
}

/** For the game that has just ended, while its players are still seated. */
export function countResult(data: TableData, result: Result): void {
  const { lineup, places, teams, n, endedAt } = result;
  settleNight(data, endedAt);
  for (const totals of [data, data.night]) {
    add(totals, withTwinsAsOne(data, result), 1);
    dropRows(totals, (id) => lineup.includes(id) && playerById(data, id).device === NOBODY);
    trim(totals, data, teams.length);
  }
  const placeOf = (id: PlayerId) => itemAt(places, lineup.indexOf(id));
  const players = lineup.filter((id) => id !== null);
  data.ranked = [...players].sort((a, b) => placeOf(a) - placeOf(b));
  data.gamesFinished = n;
  data.night.at = endedAt;
  for (const claim of data.claims)
    if (players.includes(claim.player)) claim.witnesses = [...new Set([...claim.witnesses, ...players])];
}

/** For a game that is erased. */
export function uncountResult(data: TableData, result: Result): void {
  if (result.season === data.season) add(data, result, -1);
  if (result.n > data.night.beganAfter) add(data.night, result, -1);
}

/** For a table from before results were stored: what `results` tell is no longer part of its opening balance. */
export function openResults(data: TableData, results: readonly Result[]): void {
  const rest: Totals = { standings: data.standings, partnerships: [] };
  for (const result of results) add(rest, result, -1);
  data.opening = rest.standings.map(({ player, games, wins }) => ({ player, games, wins: Math.min(games, wins) }));
  data.gamesFinished = Math.max(data.gamesFinished, results.length);
}

/** A season without a game goes on, so a second tap crowns nobody. */
export function beginSeason(data: TableData): void {
  if (data.gamesFinished === data.seasonBeganAfter) return;
  Object.assign(data, {
    season: data.season + 1,
    seasonBeganAfter: data.gamesFinished,
    standings: [],
    partnerships: [],
  });
}

export const nightEndsInMs = ({ night }: TableData, date: number): number =>
  night.at === 0 ? Infinity : leftOf(NIGHT_MS, night.at, date);

/** A kept table then opens on its lobby, unless its last result may be news to someone. */
export function settleNight(data: TableData, date: number): void {
  if (nightEndsInMs(data, date) > 0) return;
  data.night = nightAfter(data.gamesFinished);
  if (data.name && data.phase === "over" && !data.settings.slow) data.phase = "lobby";
}
