import { itemAt } from "@dice-night/engine";
import type { GameSeason, HeadToHead, Line, Season, SeasonRow } from "@dice-night/protocol";
import type { TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { playersOn } from "../data/players.ts";
import { shownPlayers } from "../views/named.ts";
import { byWins, leadersOf } from "./leaders.ts";
import { type Played, playedOf } from "./played.ts";
import { recordsIn } from "./records.ts";
import type { ReckonedResult } from "./result.ts";

/** A phone has no room for more. */
const POINTS_IN_A_LINE = 60;
const LINES = 4;
const HEAD_TO_HEADS = 12;

/** Of a figure that each game adds to. */
function lineOf<Game>(games: readonly Game[], gainIn: (game: Game) => number): Line {
  let total = 0;
  const totals = [0, ...games.map((game) => (total += gainIn(game)))];
  const points = Math.min(POINTS_IN_A_LINE, games.length);
  return Array.from({ length: points + 1 }, (_, at) => itemAt(totals, Math.round((at * games.length) / (points || 1))));
}

function rowsOf(games: readonly Played[]): GameSeason["rows"] {
  const rows = new Map<PlayerId, GameSeason["rows"][number]>();
  for (const game of games) {
    for (const [player, seat] of game.seats) {
      const row = rows.get(player) ?? { player, games: 0, wins: 0, luckiest: 0 };
      row.games++;
      row.wins += Number(game.winners.includes(seat));
      row.luckiest += Number(game.luckiest.includes(seat));
      rows.set(player, row);
    }
  }
  return [...rows.values()].sort(byWins);
}

function gameSeasonOf(game: string, games: readonly Played[]): GameSeason {
  const rows = rowsOf(games);
  const lines = rows
    .slice(0, LINES)
    .map(({ player }) => lineOf(games, ({ seats, winners }) => Number(winners.includes(seats.get(player) ?? -1))));
  return { game, games: games.length, rows, lines, records: recordsIn(games) };
}

function headToHeadIn(games: readonly Played[]): HeadToHead[] {
  const meetings = new Map<string, { teams: HeadToHead["teams"]; wins: HeadToHead["wins"][] }>();
  for (const { teams, seats, winners } of games) {
    const [one, other] = teams
      .map((team) => ({
        players: [...seats.keys()].filter((player) => team.includes(seats.get(player) ?? -1)).sort(),
        won: Number(winners.includes(itemAt(team, 0))),
      }))
      .filter(({ players }) => players.length > 1)
      .sort((a, b) => (a.players.join() < b.players.join() ? -1 : 1));
    if (!one || !other) continue;
    const key = `${one.players} ${other.players}`;
    const meeting = meetings.get(key) ?? { teams: [one.players, other.players], wins: [] };
    meeting.wins.push([one.won, other.won]);
    meetings.set(key, meeting);
  }
  return [...meetings.values()]
    .sort((a, b) => b.wins.length - a.wins.length)
    .slice(0, HEAD_TO_HEADS)
    .map(({ teams, wins }) => ({
      teams,
      wins: wins.reduce(([a, b], [first, second]) => [a + first, b + second], [0, 0]),
      line: lineOf(wins, ([first, second]) => first - second),
    }));
}

function summed(rows: readonly SeasonRow[]): SeasonRow[] {
  const sums = new Map<PlayerId, SeasonRow>();
  for (const { player, games, wins } of rows) {
    const sum = sums.get(player) ?? { games: 0, wins: 0 };
    sums.set(player, { player, games: sum.games + games, wins: sum.wins + wins });
  }
  return [...sums.values()].sort(byWins);
}

/** From a season's results, in their order. Whoever is banned or forgotten has no row. */
export function seasonOf(
  data: TableData,
  season: number,
  results: readonly ReckonedResult[],
  reader: DeviceId,
): Season {
  const shown = shownPlayers(data);
  const games = results.map((result) => playedOf(result, shown));
  const byGame = [...new Set(games.map(({ game }) => game))]
    .map((id) =>
      gameSeasonOf(
        id,
        games.filter(({ game }) => game === id),
      ),
    )
    .sort((a, b) => b.games - a.games);
  const opening = (season === 1 ? data.opening : []).flatMap((row) => {
    const player = shown.get(row.player)?.player;
    return player ? { ...row, player } : [];
  });
  const overall = summed([...byGame.flatMap(({ rows }) => rows), ...opening]);
  return {
    season,
    latest: data.season,
    games: games.length,
    overall,
    hasOpeningBalance: opening.length > 0,
    leaders: leadersOf(overall).map(({ player }) => player),
    byGame,
    headToHead: headToHeadIn(games),
    people: overall.flatMap(({ player }) => shown.get(player) ?? []),
    own: playersOn(data, reader).map(({ id }) => id),
    unreckoned: results.filter(({ reckoning }) => !reckoning).length,
  };
}
