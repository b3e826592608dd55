import { chosenOptions, gameById } from "@dice-night/engine";
import { readName } from "@dice-night/protocol";
import * as v from "valibot";
import { pathOf } from "../site/paths.ts";
import type { RuleSet } from "../storage/rule-sets.ts";
import { fromFragment, toFragment } from "./fragment.ts";

const shape = v.object({ name: v.string(), game: v.string(), rules: v.record(v.string(), v.unknown()) });

export const rulesLink = (origin: string, { name, game, rules }: RuleSet): string =>
  `${origin}${pathOf({ page: "new" })}#${toFragment({ name, game: game.id, rules: chosenOptions(game, rules) })}`;

/** Reads what follows the `#`. `unknownRules` is a whole link with rules that this page cannot play. */
export function readRulesLink(fragment: string): RuleSet | "damaged" | "unknownRules" {
  const content = fromFragment(fragment);
  if (content === undefined) return "damaged";
  try {
    const { name, game: id, rules } = v.parse(shape, content);
    const game = gameById(id);
    return { name: readName(name), game, rules: game.readRules(rules) };
  } catch {
    return "unknownRules";
  }
}
