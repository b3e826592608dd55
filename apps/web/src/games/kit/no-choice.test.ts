import { gameById, legalIntents } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { moveWithoutChoice } from "./no-choice.ts";

function typesPlayed(id, rules, switches) {
  const game = gameById(id);
  const positions = [1, 2, 3].flatMap((seed) => randomGame(seed, { game: id, rules, seatCount: 2 }).steps);
  const made = positions.flatMap(({ before, move }) => {
    const legal = legalIntents(game, before, move.seat);
    const due = moveWithoutChoice(game.setup(before.rules), legal, switches);
    return due ? `${due.intent.type} of ${legal.length}` : [];
  });
  return [...new Set(made)].sort();
}

it("rolls with one switch, plays with the other, and makes no choice with either", () => {
  expect(typesPlayed("dicen", {}, { autoRoll: true })).toEqual(["roll of 1"]);
  expect(typesPlayed("dicen", {}, { autoForced: true })).toEqual(["close of 1"]);
  expect(typesPlayed("tenThousand", { target: 2000 }, { autoRoll: true, autoForced: true })).toEqual([
    "keep of 1",
    "roll of 1",
  ]);
});

it("does nothing against the clock", () => {
  expect(typesPlayed("dicen", { goal: "timeAttack" }, { autoRoll: true, autoForced: true })).toEqual([]);
});
