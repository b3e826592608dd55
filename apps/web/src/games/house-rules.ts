import { type Option, type OptionValue, optionValue, presetOf, type Rules } from "@dice-night/engine";
import type { Named, OptionWords } from "../text/game-words.ts";
import { text } from "../text/index.ts";
import type { GameUi, HouseRule } from "./game-ui.ts";

/** A house rule with all that it takes to show or set it. */
export interface Setting extends HouseRule {
  readonly option: Option;
  readonly words: OptionWords;
  readonly value: OptionValue;
  readonly usual: OptionValue;
}

export const nameOfValue = (words: OptionWords, value: OptionValue): string =>
  words.values?.[String(value)] ?? (typeof value === "number" ? text.format.number(value) : String(value));

export const settingsOf = (ui: GameUi, rules: Rules): Setting[] =>
  ui.houseRules(rules).flatMap((rule) => {
    const [option, words] = [ui.game.options[rule.name], ui.words().options[rule.name]];
    const value = optionValue(ui.game, rules, rule.name);
    if (!option || !words || value === undefined) return [];
    const listed = option.kind === "choice" && rule.values ? { ...option, values: rule.values } : option;
    return { ...rule, option: listed, words, value, usual: rule.usual ?? option.default };
  });

const variantsOn = (ui: GameUi, rules: Rules) => ui.variants(rules).filter(({ on, mark }) => on && mark !== "default");

const changedSettings = (ui: GameUi, rules: Rules) =>
  settingsOf(ui, rules).filter(({ matters, value, usual }) => matters && value !== usual);

/** How these rules differ from the printed ones. */
export const differencesOf = (ui: GameUi, rules: Rules): Named[] => [
  ...variantsOn(ui, rules),
  ...changedSettings(ui, rules).map(({ words, value, usual }) => ({
    name: text.rules.setting(words.label, nameOfValue(words, value)),
    summary: text.rules.asPrinted(nameOfValue(words, usual)),
  })),
];

/** The game's name with its preset's, or else with its variants. */
export function titleOf(ui: GameUi, rules: Rules): string {
  const { name, presets } = ui.words();
  const preset = presetOf(ui.game, rules);
  const parts = preset && preset !== "printed" ? [presets[preset]] : variantsOn(ui, rules);
  return [name, ...parts.map((part) => part?.name)].join(" · ");
}

export const fullTitleOf = (ui: GameUi, rules: Rules): string =>
  [ui.words().name, ...differencesOf(ui, rules).map(({ name }) => name)].join(" · ");
