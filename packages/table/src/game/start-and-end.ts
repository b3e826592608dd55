import { commitmentOf, gameById, isOver, type Position, takesSeed } from "@dice-night/engine";
import { readMascot } from "@dice-night/protocol";
import { drawNextSecret, settingsOf, type TableData } from "../data/document.ts";
import { vouchFor } from "../data/hosting.ts";
import { unguessableId } from "../data/identity.ts";
import { settleMascots } from "../data/mascots.ts";
import { seatedPlayers } from "../data/players.ts";
import { vacate } from "../data/seating.ts";
import { countResult } from "../data/standings.ts";
import type { Services } from "../ports.ts";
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
  data.phase = "playing";
  data.gameId = game.id;
  drawNextSecret(data, chance);
  return game;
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
