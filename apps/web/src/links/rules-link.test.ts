import { gameById } from "@dice-night/engine";
import { expect, it } from "vitest";
import { readRulesLink, rulesLink } from "./rules-link.ts";

const game = gameById("tenThousand");
const set = { name: "<b>Oma’s</b> 🎲", game, rules: game.readRules({ dice: 6, target: 4000 }) };
const fragmentOf = (shared) => rulesLink("http://table.test", shared).split("#")[1];
const fragment = fragmentOf(set);

it("carries a name and rules, in letters that no chat app cuts off", () => {
  expect(fragment).toMatch(/^[\w-]+$/);
  expect(readRulesLink(fragment)).toEqual(set);
});

it("says that it is damaged wherever it is cut or has a letter changed", () => {
  const damaged = [...fragment].flatMap((letter, at) => [
    fragment.slice(0, at),
    fragment.slice(0, at) + (letter === "A" ? "B" : "A") + fragment.slice(at + 1),
  ]);
  expect(new Set(damaged.map(readRulesLink))).toEqual(new Set(["damaged"]));
});

it("tells a later release's rules from damage", () => {
  const later = { ...game, readRules: () => ({}) };
  expect(readRulesLink(fragmentOf({ ...set, game: later, rules: { dice: 7 } }))).toBe("unknownRules");
});
