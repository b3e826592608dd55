import { chosenOptions, type Game, isSameRules, type Rules } from "@dice-night/engine";
import * as v from "valibot";
import { type KnownRules, knownRules } from "./known-rules.ts";
import { storedList } from "./lists.ts";

/** Some rules under a name of their owner's choosing. */
export interface RuleSet extends KnownRules {
  readonly name: string;
}

export const ruleSetShape = v.object({ name: v.string(), game: v.string(), rules: v.unknown() });

export type NamedRules = v.InferOutput<typeof ruleSetShape>;

const storedRuleSets = storedList("ruleSets");

const isOther =
  ({ name, game }: RuleSet) =>
  (each: { name: string; game: string }) =>
    each.name !== name || each.game !== game.id;

/** Rules that only a newer page knows are passed over. */
export const ruleSetsOf = (game: Game): RuleSet[] =>
  storedRuleSets.current.value.flatMap(({ name, game: id, rules }) => {
    const known = id === game.id && knownRules(id, rules);
    return known ? { name, ...known } : [];
  });

/** What this device calls these rules, if it has saved them. */
export const nameOfRules = (game: Game, rules: Rules): string | undefined =>
  ruleSetsOf(game).findLast((saved) => isSameRules(game, saved.rules, rules))?.name;

/** False, and nothing is saved, where other rules have that name. */
export function saveRuleSet(set: RuleSet): boolean {
  const { name, game, rules } = set;
  if (!storedRuleSets.current.peek().every(isOther(set))) {
    return ruleSetsOf(game).some((saved) => saved.name === name && isSameRules(game, saved.rules, rules));
  }
  replaceRuleSet(set);
  return true;
}

export function replaceRuleSet(set: RuleSet): void {
  const { name, game, rules } = set;
  storedRuleSets.update((all) => [
    ...all.filter(isOther(set)),
    { name, game: game.id, rules: chosenOptions(game, rules) },
  ]);
}

export const forgetRuleSet = (set: RuleSet): void => storedRuleSets.update((all) => all.filter(isOther(set)));
