import { expect, it } from "vitest";
import { chosenOptions, presetOf, withOption } from "./choosing.ts";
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

it("refuses twelve tiles on two boards, naming both options, and gives up the one chosen first", () => {
  expect(() => game.readRules({ tiles: "twelve", format: "twoVsTwo" })).toThrow(/"tiles".*"format"/);
  expect(chosenOptions(game, after({ format: "lordOfTheBoard" }, "tiles", "twelve"))).toEqual({ tiles: "twelve" });
});

it("knows a preset by its values alone", () => {
  const presets = [{ turns: "roll", rounds: 4 }, { reopen: "off", turns: "whole", tiles: "nine" }, { turns: "whole" }];
  expect(presets.map((rules) => presetOf(game, rules))).toEqual(["printed", "pubBox", undefined]);
});
