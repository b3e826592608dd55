import { gameById } from "@dice-night/engine";
import { expect, it } from "vitest";
import { solverOf } from "./solvers.ts";

it.each([
  ["dicen", {}],
  ["dicen", { reopen: "off" }],
  ["dicen", { format: "twoVsTwo", tiles: "odds" }],
  ["dicen", { format: "twoVsTwo", tiles: "odds", reopen: "off" }],
  ["tenThousand", {}],
])("tells the progress of %s with %j, which rises to 1 and changes no result", (id, options) => {
  const game = gameById(id);
  const rules = game.readRules(options);
  const plan = solverOf(game).solution(rules, 4);
  const shares = [];
  expect(plan.run((share) => shares.push(Number(share.toFixed(9))))).toEqual(plan.run());
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
  expect(shares.at(-1)).toBe(1);
});
