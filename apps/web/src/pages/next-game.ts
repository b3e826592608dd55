import { type Bots, rememberBots } from "../storage/preferences.ts";

/** What home asks of the device's table: a new game with these bots, or its lobby. */
export type Wish = Bots | "lobby";

/** In memory only, so that neither a reload nor a link ends a game. */
const wishes = new Map<string, Wish>();

export function wishFor(game: string, wish: Wish): void {
  wishes.set(game, wish);
  if (wish !== "lobby") rememberBots(game, wish);
}

export function takeWish(game: string): Wish | undefined {
  const wish = wishes.get(game);
  wishes.delete(game);
  return wish;
}
