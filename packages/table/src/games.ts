import { commitmentOf, type Seat } from "@dice-night/engine";
import { drawNextSecret, type TableData } from "./data.ts";
import { unguessableId } from "./identity.ts";
import { seatedPlayers } from "./players.ts";
import type { Services } from "./ports.ts";
import { vacate } from "./seating.ts";
import type { StoredGame } from "./stored-game.ts";

const MAX_STANDINGS = 100;

/** Closes the gaps between seats and freezes the players and their entropy. */
export function beginGame(data: TableData, { chance, time }: Pick<Services, "chance" | "time">): StoredGame {
  const seated = seatedPlayers(data);
  const secret = data.nextSecret;
  const game: StoredGame = {
    id: unguessableId(chance),
    status: "playing",
    game: data.game,
    rules: data.rules,
    players: seated.map(({ name }) => name),
    bots: seated.map(({ bot }) => bot),
    startedAt: new Date(time.date()).toISOString(),
    coached: data.coach,
    fairness: { commitment: commitmentOf(secret), entropy: seated.map(({ entropy }) => entropy), secret },
  };
  data.seats = seated.map(({ id }) => id);
  data.lineup = [...data.seats];
  data.phase = "playing";
  data.gameId = game.id;
  drawNextSecret(data, chance);
  return game;
}

function countResult(data: TableData, winners: readonly Seat[]): void {
  const updated = seatedPlayers(data).map(({ id }, seat) => {
    const { games = 0, wins = 0 } = data.standings.find(({ player }) => player === id) ?? {};
    return { player: id, games: games + 1, wins: wins + Number(winners.includes(seat)) };
  });
  const others = data.standings.filter(({ player }) => !data.seats.includes(player));
  data.standings = [...updated, ...others].slice(0, MAX_STANDINGS);
}

/** Ends the game in play; one without winners is abandoned. */
export function endGame(data: TableData, winners: readonly Seat[]): void {
  const finished = winners.length > 0;
  if (finished) countResult(data, winners);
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
