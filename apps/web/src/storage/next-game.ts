import { BOT_LEVELS, type BotLevel } from "@dice-night/protocol";
import * as v from "valibot";
import { settingOfFields } from "./settings.ts";

export interface Bots {
  readonly count: number;
  readonly level: BotLevel;
}

const botsShape = v.object({ count: v.pipe(v.number(), v.integer(), v.minValue(0)), level: v.picklist(BOT_LEVELS) });

const lastBots = settingOfFields("bots");

/** The bots that were last chosen for a game on this device. */
export function rememberedBots(game: string): Bots | undefined {
  const bots = lastBots.current.value[game];
  return v.is(botsShape, bots) ? bots : undefined;
}

/** What home asks of the device's table: a new game with these bots, or its lobby. */
export type Wish = Bots | "lobby";

/** In memory only, so that neither a reload nor a link ends a game. */
const wishes = new Map<string, Wish>();

export function wishFor(game: string, wish: Wish): void {
  wishes.set(game, wish);
  if (wish !== "lobby") lastBots.update((old) => ({ ...old, [game]: wish }));
}

export function takeWish(game: string): Wish | undefined {
  const wish = wishes.get(game);
  wishes.delete(game);
  return wish;
}
