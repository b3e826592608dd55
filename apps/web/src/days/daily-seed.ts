import { gameById } from "@dice-night/engine";
import { isDate } from "./dates.ts";

const PREFIX = "daily:";

/** A day's box is DICEN as printed. */
export function termsOfDay(date: string) {
  const game = gameById("dicen");
  return { game, rules: game.readRules(), seed: `${PREFIX}${date}` };
}

/** The date whose box has this seed, if any has. */
export function dateOfSeed(seed: string): string | undefined {
  const date = seed.slice(PREFIX.length);
  return seed.startsWith(PREFIX) && isDate(date) ? date : undefined;
}
