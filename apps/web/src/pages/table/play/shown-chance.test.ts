import { expect, it } from "vitest";
import { shownChance } from "./shown-chance.ts";

it("rounds no chance to a certainty, and no pair past 100%", () => {
  expect([0, 0.0001, 0.365, 0.5, 0.635, 0.9999, 1].map(shownChance)).toEqual([0, 0.01, 0.36, 0.5, 0.64, 0.99, 1]);
});
