import type { Game } from "./game.ts";
import type { OptionValue, Rules } from "./options.ts";
import { Refusal } from "./refusal.ts";

const without = (rules: Rules, name: string): Rules =>
  Object.fromEntries(Object.entries(rules).filter(([other]) => other !== name));

/** The options that differ from what the game would fill in, where a default can depend on other options. */
export const chosenOptions = (game: Game, rules: Rules): Rules =>
  Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => game.readRules(without(rules, name))[name] !== value),
  );

/** Sets one option, and gives up another where the game refuses the pair. */
export function withOption(game: Game, rules: Rules, name: string, value: OptionValue): Rules {
  const others = without(chosenOptions(game, rules), name);
  for (const kept of [others, ...Object.keys(others).map((other) => without(others, other))]) {
    try {
      return game.readRules({ ...kept, [name]: value });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return rules;
}

export const isSameRules = (game: Game, one: Rules, other: Rules): boolean =>
  JSON.stringify(game.readRules(one)) === JSON.stringify(game.readRules(other));

/** The preset that these rules are exactly, if there is one. */
export const presetOf = (game: Game, rules: Rules): string | undefined =>
  Object.entries(game.presets).find(([, preset]) => isSameRules(game, preset, rules))?.[0];
