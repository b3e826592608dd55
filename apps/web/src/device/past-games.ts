import type { GameRecord, Position, Seat } from "@dice-night/engine";
import * as v from "valibot";
import { askToKeepStorage, storedList } from "./stored.ts";

const GAMES_KEPT = 50;

const games = storedList(
  "games",
  v.looseObject({
    id: v.string(),
    game: v.string(),
    endedAt: v.number(),
    players: v.array(v.string()),
    winners: v.array(v.number()),
    seats: v.fallback(v.array(v.number()), []),
  }),
);

/** Latest first. */
export const pastGames = games.current;

/** Notes a finished game in which this device held `seats`. Noting it again changes nothing. */
export function rememberGame(id: string, { game, players }: GameRecord, end: Position, seats: readonly Seat[]): void {
  if (pastGames.peek().some((past) => past.id === id)) return;
  const past = { id, game, endedAt: Date.now(), players: [...players], winners: [...end.winners], seats: [...seats] };
  games.update((old) => [past, ...old.filter((each) => each.id !== id)].slice(0, GAMES_KEPT));
  askToKeepStorage();
}
