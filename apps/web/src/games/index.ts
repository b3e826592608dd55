import { chosenOptions, type OptionValue, type Rules } from "@dice-night/engine";
import type { OptionWords } from "../text/game-words.ts";
import { text } from "../text/index.ts";
import { dicenUi } from "./dicen/index.ts";
import type { GameUi } from "./game-ui.ts";
import { tenThousandUi } from "./ten-thousand/index.ts";

export const GAME_UIS: readonly GameUi[] = [dicenUi, tenThousandUi];

export const findUi = (id: string | undefined): GameUi | undefined => GAME_UIS.find(({ game }) => game.id === id);

export function uiOf(id: string): GameUi {
  const ui = findUi(id);
  if (!ui) throw new Error(`The page cannot show the game "${id}".`);
  return ui;
}

/** The game's name with its variants. */
export const titleOf = (ui: GameUi, rules: Rules): string =>
  [ui.words().name, ...ui.variants(rules).flatMap(({ on, name }) => (on ? [name] : []))].join(" · ");

export const nameOfValue = (words: OptionWords, value: OptionValue): string =>
  words.values?.[String(value)] ?? (typeof value === "number" ? text.format.number(value) : String(value));

/** The title, and the house rules that are off their defaults. */
export function fullTitleOf(ui: GameUi, rules: Rules): string {
  const { featured, others } = ui.houseRules(rules);
  const houseRules = Object.entries(chosenOptions(ui.game, rules)).flatMap(([name, value]) => {
    const words = [...featured, ...others].includes(name) && ui.words().options[name];
    return words ? text.lobby.option(words.label, nameOfValue(words, value)) : [];
  });
  return [titleOf(ui, rules), ...houseRules].join(" · ");
}
