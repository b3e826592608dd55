import { expect, it } from "vitest";
import { chosenOptions, withOption } from "./choosing.ts";
import { gameById } from "./games.ts";

const game = gameById("dicen");

const after = (chosen, name, value) => withOption(game, game.readRules(chosen), name, value);

it("lets a default follow the option that it depends on", () => {
  expect(after({}, "goal", "goGo").rounds).toBe(1);
  expect(after({ goal: "goGo" }, "goal", "points").rounds).toBe(4);
});

it("keeps what was chosen on purpose", () => {
  expect(after({ rounds: 2 }, "goal", "goGo").rounds).toBe(2);
  expect(chosenOptions(game, after({ goal: "goGo" }, "rounds", 4))).toEqual({ goal: "goGo", rounds: 4 });
});

it("gives up only the option that clashes", () => {
  const rules = after({ lucky: true, unluckySeven: "out" }, "sevenToGo", "retry");
  expect(chosenOptions(game, rules)).toEqual({ lucky: true, sevenToGo: "retry" });
});
