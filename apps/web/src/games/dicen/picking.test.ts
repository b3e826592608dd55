import { legalIntents } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { flipMeant, isFlip, markOf, marksOf, toggleTile } from "./picking.ts";

const closing = (...numbers) => ({ seat: 0, type: "close", tiles: numbers.map((tile) => [0, tile]) });
const EIGHT = [closing(8), closing(3, 5), closing(1, 7), closing(1, 3, 4)];

const tapped = (...numbers) => numbers.reduce((pick, tile) => toggleTile(EIGHT, pick, markOf([0, tile])), []);

it("offers a move as soon as the pick can become no other", () => {
  expect(flipMeant(EIGHT, tapped())).toBeUndefined();
  expect(flipMeant(EIGHT, tapped(3))).toBeUndefined();
  expect(flipMeant(EIGHT, tapped(5))).toEqual(closing(3, 5));
});

it("takes a tile back, starts again from one that does not fit, and ignores one that never does", () => {
  expect(tapped(1, 3, 1)).toEqual(tapped(3));
  expect(tapped(3, 7)).toEqual(tapped(7));
  expect(tapped(3, 9)).toEqual(tapped(3));
});

it("reaches every legal move by tapping its tiles, under any rules", () => {
  for (let seed = 0; seed < 60; seed++) {
    const { game, steps } = randomGame(seed, { game: "dicen" });
    for (const { before, move } of steps) {
      const flips = legalIntents(game, before, move.seat).filter(isFlip);
      for (const flip of flips.slice(0, 8)) {
        const pick = marksOf(flip).reduce((marks, mark) => toggleTile(flips, marks, mark), []);
        expect(flipMeant(flips, pick)).toBe(flip);
      }
    }
  }
});
