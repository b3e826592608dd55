import { commitmentOf, gameById, type Position, takesSeed } from "@dice-night/engine";
import { readMascot } from "@dice-night/protocol";
import { drawNextSecret, settingsOf, type TableData } from "../data/document.ts";
import { vouchFor } from "../data/hosting.ts";
import { unguessableId } from "../data/identity.ts";
import { settleMascots } from "../data/mascots.ts";
import { seatedPlayers } from "../data/players.ts";
import { vacate } from "../data/seating.ts";
import type { Services } from "../ports.ts";
import { type Result, resultOf } from "../season/result.ts";
import { countResult, settleNight } from "../season/totals.ts";
import type { StoredGame } from "./stored-game.ts";

/** Closes the gaps between seats and freezes the players and their entropy. */
export function beginGame(data: TableData, code: string, { chance, time }: Services): StoredGame {
  // Bots may have been seated by this very edit.
  settleMascots(data);
  const seated = seatedPlayers(data);
  const secret = data.nextSecret;
  const seed = takesSeed(gameById(data.game), seated.length) && chance.seed?.();
  const game: StoredGame = {
    id: unguessableId(chance),
    status: "playing",
    table: { code, id: data.id, lineup: seated.map(({ id }) => id) },
    game: data.game,
    rules: data.rules,
    players: seated.map(({ name }) => name),
    bots: seated.map(({ bot }) => bot),
    mascots: seated.map(readMascot),
    startedAt: new Date(time.date()).toISOString(),
    coached: settingsOf(data).coach,
    fairness: { commitment: commitmentOf(secret), entropy: seated.map(({ entropy }) => entropy), secret },
    ...(seed && { seed }),
  };
  data.seats = seated.map(({ id }) => id);
  data.lineup = [...data.seats];
  data.ranked = [];
  vouchFor(data, ...seated.map(({ device }) => device));
  for (const player of data.players) player.ready = false;
  for (const player of seated) player.playedAt = time.date();
  settleNight(data, time.date());
  data.night.at = time.date();
  data.phase = "playing";
  data.gameId = game.id;
  drawNextSecret(data, chance);
  return game;
}

/** For the game in play, which has reached its end. */
export function finishGame(data: TableData, game: StoredGame, end: Position, endedAt: number): Result {
  const result = resultOf(game, end, {
    n: data.gamesFinished + 1,
    season: data.season,
    endedAt,
    lineup: [...data.seats],
  });
  countResult(data, result);
  endGame(data);
  data.phase = "over";
  return result;
}

/** Ends the game in play, without a result. */
export function endGame(data: TableData): void {
  data.phase = "lobby";
  data.paused = false;
  for (const player of seatedPlayers(data)) {
    player.standIn = false;
    if (!player.left) continue;
    vacate(data, player);
    // Someone who left may have asked since to play the next game.
    player.left = !data.queue.includes(player.id);
  }
}

/** For a table whose latest game is being erased. */
export function dropLatestGame(data: TableData): void {
  endGame(data);
  Object.assign(data, { gameId: null, lineup: [], ranked: [], awaited: [] });
}
