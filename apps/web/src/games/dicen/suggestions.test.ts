import { dicen } from "@dice-night/engine/dicen";
import { scripted } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { markOf } from "./picking.ts";
import { moveSuggested } from "./suggestions.tsx";

const afterRoll = (dice, changes) =>
  scripted(dicen, { format: "twoVsTwo" }, 4, changes).play({ type: "roll", count: 2 }, dice).legal();

it("takes a partner's tiles for a move once they leave no doubt, and no sooner", () => {
  const legal = afterRoll([4, 4]);
  const meant = (...tiles) => moveSuggested(legal, tiles.map(markOf))?.tiles;
  expect([meant(), meant([0, 3]), meant([2, 8])]).toEqual([undefined, undefined, undefined]);
  expect(meant([0, 6])).toEqual([
    [0, 2],
    [0, 6],
  ]);
});

it("suggests nothing by silence, even where there is only one move", () => {
  expect(moveSuggested(afterRoll([1, 1]), [])).toBeUndefined();
});
