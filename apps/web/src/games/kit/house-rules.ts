import { type Option, type OptionValue, presetOf, type Rules } from "@dice-night/engine";
import type { Named, OptionWords } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { GameInfo, HouseRule } from "./game-info.ts";

/** A house rule with all that it takes to show or set it. */
export interface WordedRule extends HouseRule {
  readonly option: Option;
  readonly words: OptionWords;
  readonly value: OptionValue;
  readonly usual: OptionValue;
}

export const nameOfValue = (words: OptionWords, value: OptionValue): string =>
  words.values?.[String(value)] ?? (typeof value === "number" ? text.format.number(value) : String(value));

export const houseRulesOf = (info: GameInfo, rules: Rules): WordedRule[] =>
  info.houseRules(rules).flatMap((rule) => {
    const [option, words] = [info.game.options[rule.name], info.words().options[rule.name]];
    const value = rules[rule.name];
    if (!option || !words || value === undefined) return [];
    const listed = option.kind === "choice" && rule.values ? { ...option, values: rule.values } : option;
    return { ...rule, option: listed, words, value, usual: rule.usual ?? option.default };
  });

const variantsOn = (info: GameInfo, rules: Rules) =>
  info.variants(rules).filter(({ on, mark }) => on && mark !== "default");

const changedRules = (info: GameInfo, rules: Rules) =>
  houseRulesOf(info, rules).filter(({ matters, value, usual }) => matters && value !== usual);

/** How these rules differ from the printed ones. */
export const differencesOf = (info: GameInfo, rules: Rules): Named[] => [
  ...variantsOn(info, rules),
  ...changedRules(info, rules).map(({ words, value, usual }) => ({
    name: text.rules.setting(words.label, nameOfValue(words, value)),
    summary: text.rules.asPrinted(nameOfValue(words, usual)),
  })),
];

export const differenceNames = (info: GameInfo, rules: Rules): string[] =>
  differencesOf(info, rules).map(({ name }) => name);

export const presetsOf = ({ game, words }: GameInfo): (Named & { readonly rules: Rules })[] =>
  Object.entries(words().presets).map(([id, named]) => ({ ...named, rules: game.readRules(game.presets[id]) }));

/** The game's name with its preset's, or else with its variants. */
export function titleOf(info: GameInfo, rules: Rules): string {
  const { name, presets } = info.words();
  const preset = presetOf(info.game, rules);
  const parts = preset && preset !== "printed" ? [presets[preset]] : variantsOn(info, rules);
  return [name, ...parts.map((part) => part?.name)].join(" · ");
}

export const fullTitleOf = (info: GameInfo, rules: Rules): string =>
  [info.words().name, ...differenceNames(info, rules)].join(" · ");
