import { commitmentOf, gameById, type Seat, startPosition } from "@dice-night/engine";
import { refuse } from "@dice-night/protocol";
import type { TableData } from "./data.ts";
import { newSecret, unguessableId } from "./identity.ts";
import { players, seatsWhere, vacate } from "./seating.ts";
import type { StoredGame } from "./stored-game.ts";

const MAX_STANDINGS = 32;

/** Entropy holds for one commitment only. */
export function drawNextSecret(data: TableData): void {
  data.nextSecret = newSecret();
  for (const player of players(data)) player.entropy = "";
}

/** Closes the gaps between seats and freezes the players and their entropy. */
export function beginGame(data: TableData): StoredGame {
  const seated = players(data);
  startPosition(gameById(data.game), data.rules, seated.length);
  if (seated.every(({ bot }) => bot)) throw refuse("needsPerson", "A game needs at least one person in a seat.");
  const secret = data.nextSecret;
  const game: StoredGame = {
    id: unguessableId(),
    status: "playing",
    game: data.game,
    rules: data.rules,
    players: seated.map(({ name }) => name),
    bots: seated.map(({ bot }) => bot),
    startedAt: new Date().toISOString(),
    coached: data.coach,
    fairness: { commitment: commitmentOf(secret), entropy: seated.map(({ entropy }) => entropy), secret },
  };
  data.seats = seated.map((player, seat) => ({ ...player, played: seat }));
  data.phase = "playing";
  data.gameId = game.id;
  drawNextSecret(data);
  return game;
}

function countResult(data: TableData, winners: readonly Seat[]): void {
  const earlier = [...data.standings];
  const updated = players(data).map(({ name, person }, seat) => {
    const index = earlier.findIndex((line) => line.person === person && line.name === name);
    const [line] = index < 0 ? [] : earlier.splice(index, 1);
    return { name, person, games: (line?.games ?? 0) + 1, wins: (line?.wins ?? 0) + Number(winners.includes(seat)) };
  });
  data.standings = [...updated, ...earlier].slice(0, MAX_STANDINGS);
}

/** Ends the game in play; one without winners is abandoned. */
export function endGame(data: TableData, winners: readonly Seat[]): void {
  const finished = winners.length > 0;
  if (finished) countResult(data, winners);
  data.phase = finished ? "over" : "lobby";
  data.paused = false;
  for (const seat of seatsWhere(data, ({ left }) => left)) vacate(data, seat);
  for (const player of players(data)) player.standIn = false;
}
