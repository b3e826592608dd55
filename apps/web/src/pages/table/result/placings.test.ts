import { dicen } from "@dice-night/engine/dicen";
import { expect, it } from "vitest";
import { playersOf } from "../../../games/kit/sides.ts";
import { speak } from "../../../text/load.ts";
import { placingsOf } from "./placings.ts";

it.each([
  [[5, 9, 7, 12], ["1: A", "2: C", "3: B"], ["4: D"]],
  [[5, 5, 7, 12], ["1: AB", "3: C"], ["4: D"]],
  [[5, 7, 7, 7, 7], ["1: A", "2: BCDE"], []],
  [[5, 5, 5, 5, 5, 9], ["1: ABC+2"], ["1: D", "1: E", "6: F"]],
])("lets equals among %j share a step, and names everyone once", async (scores, onSteps, below) => {
  await speak("en");
  const winners = scores.flatMap((score, seat) => (score === 5 ? seat : []));
  const players = playersOf({ players: [..."ABCDEF"].slice(0, scores.length) });
  const { steps, rest } = placingsOf({
    setup: dicen.setup(dicen.readRules()),
    scene: { position: { scores, winners } },
    players,
  });
  const names = (sides) => sides.map(({ name }) => name).join("");
  expect(steps.map(({ place, sides, more }) => `${place}: ${names(sides)}${more ? `+${more}` : ""}`)).toEqual(onSteps);
  expect(rest.map(({ place, name }) => `${place}: ${name}`)).toEqual(below);
});
