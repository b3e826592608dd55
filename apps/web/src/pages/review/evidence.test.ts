import { readRecord, replay } from "@dice-night/engine";
import { expect, it, vi } from "vitest";
import { alterationOf } from "./evidence.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

/** The seed's first roll is 4+4. */
const seeded = (dice, tile) =>
  readRecord({
    format: 1,
    game: "dicen",
    players: ["Kim"],
    seed: "daily:2027-01-01",
    moves: [
      { seat: 0, type: "roll", count: 2, dice, at: 0 },
      { seat: 0, type: "close", tiles: [[0, tile]], at: 0 },
    ],
  });

it("tells a changed die that makes the next move illegal from an illegal move", () => {
  const [changedDie, changedMove] = [seeded([4, 5], 8), seeded([4, 4], 9)];
  for (const record of [changedDie, changedMove]) expect(() => replay(record)).toThrow("Move 2");
  expect(alterationOf(changedDie)).toEqual({ kind: "seedBroken" });
  expect(alterationOf(changedMove)).toBeUndefined();
});

it("finds a changed die in a legal game", () => {
  expect(alterationOf(seeded([3, 5], 8))).toEqual({ kind: "seedBroken" });
  expect(alterationOf(seeded([4, 4], 8))).toBeUndefined();
});
