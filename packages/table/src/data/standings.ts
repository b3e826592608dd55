import { itemAt, type Position, placesOf, sideSeats } from "@dice-night/engine";
import type { TableData } from "./document.ts";
import { seatedPlayers } from "./players.ts";
import { tableSetup } from "./seating.ts";

/** Ten times the seats. Beyond this, the rows with the fewest points go, of those who neither sit nor wait. */
const MAX_ROWS = 300;

/** Every pair among fourteen people. Beyond this, those go that have played together least. */
const MAX_PARTNERSHIPS = 100;

function countPartnerships(data: TableData, end: Position): void {
  const [{ teams }, seated] = [tableSetup(data), seatedPlayers(data)];
  const others = new Map(data.partnerships.map((pair) => [pair.players.join(), pair]));
  const updated = teams.map((seats) => {
    const players = seats.map((seat) => itemAt(seated, seat).id).sort();
    const { games, wins } = others.get(players.join()) ?? { games: 0, wins: 0 };
    others.delete(players.join());
    return { players, games: games + 1, wins: wins + Number(end.winners.includes(itemAt(seats, 0))) };
  });
  const ranked = new Set(data.standings.map(({ player }) => player));
  const kept = [...others.values()].filter(({ players }) => players.every((id) => ranked.has(id)));
  const dropped = [...kept].sort((a, b) => b.games - a.games).slice(MAX_PARTNERSHIPS - updated.length);
  data.partnerships = [...updated, ...kept.filter((pair) => !dropped.includes(pair))];
}

export function countResult(data: TableData, end: Position): void {
  const setup = tableSetup(data);
  const places = placesOf(setup, end);
  const sidePlaces = sideSeats(setup, places.length).map((seat) => itemAt(places, seat));
  const players = seatedPlayers(data).map(({ id }, seat) => ({ id, seat, place: itemAt(places, seat) }));
  const updated = players.map(({ id, seat, place }) => {
    const old = data.standings.find(({ player }) => player === id) ?? { games: 0, wins: 0, points: 0 };
    const points = old.points + 1 + sidePlaces.filter((other) => other > place).length;
    return { player: id, games: old.games + 1, wins: old.wins + Number(end.winners.includes(seat)), points };
  });
  const others = data.standings.filter(({ player }) => !data.seats.includes(player));
  const leastFirst = others
    .filter(({ player }) => !data.queue.includes(player))
    .reverse()
    .sort((a, b) => a.points - b.points);
  const dropped = leastFirst.slice(0, Math.max(0, updated.length + others.length - MAX_ROWS));
  data.standings = [...updated, ...others.filter((row) => !dropped.includes(row))];
  data.ranked = players.sort((a, b) => a.place - b.place).map(({ id }) => id);
  data.gamesFinished += 1;
  countPartnerships(data, end);
}
