import { type Game, Refusal, type Rules } from "@dice-night/engine";
import { ANIMALS, BOT_LEVELS, type BotLevel, COLOURS } from "@dice-night/protocol";
import { computed } from "@preact/signals";
import * as v from "valibot";
import { noteFormerName } from "./people.ts";
import { settingOfFields } from "./settings.ts";

const flag = (initial: boolean) => v.fallback(v.boolean(), initial);

const preferencesShape = v.object({
  name: v.fallback(v.string(), ""),
  animal: v.fallback(v.optional(v.picklist(ANIMALS)), undefined),
  colour: v.fallback(v.optional(v.picklist(COLOURS)), undefined),
  /** Without one, the browser's list decides. */
  language: v.fallback(v.optional(v.string()), undefined),
  tvLanguage: v.fallback(v.optional(v.string()), undefined),
  sound: flag(true),
  fast: flag(false),
  stillness: flag(false),
  chat: flag(true),
  hints: flag(true),
  shortcuts: flag(true),
  codeOnTv: flag(true),
  autoRoll: flag(false),
  autoForced: flag(false),
  autoClose: flag(false),
  coachAfter: flag(false),
});

type Preferences = v.InferOutput<typeof preferencesShape>;

/** Only what was chosen, so that the rest follows the defaults. */
export const chosen = settingOfFields("preferences");

export const preferences = computed(() => v.parse(preferencesShape, chosen.current.value));

export function prefer(change: Partial<Preferences>): void {
  const { name } = preferences.peek();
  chosen.update((old) => ({ ...old, ...change }));
  if (name && name !== preferences.peek().name) noteFormerName(name);
}

const houseRules = settingOfFields("rules");

export const rememberRules = (game: Game, rules: Rules) => houseRules.update((old) => ({ ...old, [game.id]: rules }));

/** The rules this device last chose for a game, or its defaults. */
export function rememberedRules(game: Game): Rules {
  try {
    return game.readRules(houseRules.current.value[game.id]);
  } catch (error) {
    if (error instanceof Refusal) return game.readRules();
    throw error;
  }
}

export interface Bots {
  readonly count: number;
  readonly level: BotLevel;
}

const botsShape = v.object({ count: v.pipe(v.number(), v.integer(), v.minValue(0)), level: v.picklist(BOT_LEVELS) });

const lastBots = settingOfFields("bots");

export const rememberBots = (game: string, bots: Bots) => lastBots.update((old) => ({ ...old, [game]: bots }));

/** The bots that were last chosen for a game on this device. */
export function rememberedBots(game: string): Bots | undefined {
  const bots = lastBots.current.value[game];
  return v.is(botsShape, bots) ? bots : undefined;
}
