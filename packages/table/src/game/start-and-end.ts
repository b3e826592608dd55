import {
  commitmentOf,
  gameById,
  isOver,
  itemAt,
  type Position,
  placesOf,
  sideSeats,
  takesSeed,
} from "@dice-night/engine";
import { readMascot } from "@dice-night/protocol";
import { drawNextSecret, type TableData } from "../data/document.ts";
import { unguessableId } from "../data/identity.ts";
import { settleMascots } from "../data/mascots.ts";
import { seatedPlayers } from "../data/players.ts";
import { tableSetup, vacate } from "../data/seating.ts";
import type { Services } from "../ports.ts";
import type { StoredGame } from "./stored-game.ts";

const MAX_STANDINGS = 100;

/** Closes the gaps between seats and freezes the players and their entropy. */
export function beginGame(data: TableData, { chance, time }: Pick<Services, "chance" | "time">): StoredGame {
  // Bots may have been seated by this very edit.
  settleMascots(data);
  const seated = seatedPlayers(data);
  const secret = data.nextSecret;
  const seed = takesSeed(gameById(data.game), seated.length) && chance.seed?.();
  const game: StoredGame = {
    id: unguessableId(chance),
    status: "playing",
    game: data.game,
    rules: data.rules,
    players: seated.map(({ name }) => name),
    bots: seated.map(({ bot }) => bot),
    mascots: seated.map(readMascot),
    startedAt: new Date(time.date()).toISOString(),
    coached: data.coach,
    fairness: { commitment: commitmentOf(secret), entropy: seated.map(({ entropy }) => entropy), secret },
    ...(seed && { seed }),
  };
  data.seats = seated.map(({ id }) => id);
  data.lineup = [...data.seats];
  data.ranked = [];
  data.phase = "playing";
  data.gameId = game.id;
  drawNextSecret(data, chance);
  return game;
}

/** Rows from before there were points get the least that their games and wins have earned. */
export const pointsOf = ({ games, wins, points }: TableData["standings"][number]): number => points ?? games + wins;

function countResult(data: TableData, end: Position): void {
  const setup = tableSetup(data);
  const places = placesOf(setup, end);
  const sidePlaces = sideSeats(setup, places.length).map((seat) => itemAt(places, seat));
  const players = seatedPlayers(data).map(({ id }, seat) => ({ id, seat, place: itemAt(places, seat) }));
  const updated = players.map(({ id, seat, place }) => {
    const old = data.standings.find(({ player }) => player === id) ?? { player: id, games: 0, wins: 0 };
    const points = pointsOf(old) + 1 + sidePlaces.filter((other) => other > place).length;
    return { player: id, games: old.games + 1, wins: old.wins + Number(end.winners.includes(seat)), points };
  });
  const others = data.standings.filter(({ player }) => !data.seats.includes(player));
  data.standings = [...updated, ...others].slice(0, MAX_STANDINGS);
  data.ranked = players.sort((a, b) => a.place - b.place).map(({ id }) => id);
}

/** Ends the game in play; one that has not reached its end is abandoned. */
export function endGame(data: TableData, reached?: Position): void {
  const finished = reached !== undefined && isOver(reached);
  if (finished) countResult(data, reached);
  data.phase = finished ? "over" : "lobby";
  data.paused = false;
  for (const player of seatedPlayers(data)) {
    player.standIn = false;
    if (!player.left) continue;
    vacate(data, player);
    // Someone who left may have asked since to play the next game.
    player.left = !data.queue.includes(player.id);
  }
}
