import { isOver, legalIntents, play, range, startPosition, sum } from "@dice-night/engine";
import { dicen } from "@dice-night/engine/dicen";
import { randomGame, rollWith, scripted, seededRandom } from "@dice-night/engine/test-kit";
import { solverOf } from "@dice-night/solver";
import { expect, it } from "vitest";
import { flipMeant, isFlip, markOf, marksOf, rollAfter, toggleTile } from "./picking.ts";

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

it.each([
  ["alone", {}, 1, true],
  ["with the dice until one is out", { turns: "whole" }, 2, true],
  ["with a rival next", {}, 2, false],
  ["against the clock", { goal: "timeAttack" }, 1, false],
  ["with one die or two to choose", { tiles: "easyPeasy" }, 1, false],
])("rolls on with the same tap, or not: %s", (_name, rules, seatCount, rolls) => {
  const { position } = scripted(dicen, rules, seatCount).play({ type: "roll", count: 2 }, [3, 4]);
  expect(rollAfter(position, closing(7))).toEqual(rolls ? { seat: 0, type: "roll", count: 2 } : undefined);
});

it("never rolls into the next round", () => {
  const { position } = scripted(dicen, {}, 1, { boards: [1 << 6] }).play({ type: "roll", count: 2 }, [3, 4]);
  expect(rollAfter(position, closing(7))).toBeUndefined();
});

/** Of a player who taps tiles, highest first, until the button offers their move. */
function tapsInSoloGame(seed) {
  const roll = rollWith(seededRandom(seed));
  let [position, taps, isRolling] = [startPosition(dicen, dicen.readRules(), 1), 0, false];
  while (!isOver(position)) {
    const move = solverOf(dicen).casual(position, 0);
    const flips = legalIntents(dicen, position).filter(isFlip);
    const marks = marksOf(move).sort((a, b) => b - a);
    const tileTaps = range(marks.length + 1).find(
      (count) => flipMeant(flips, marks.slice(0, count))?.tiles.join() === move.tiles?.join(),
    );
    taps += isRolling ? 0 : 1 + (isFlip(move) ? tileTaps : 0);
    isRolling = isFlip(move) && rollAfter(position, move) !== undefined;
    position = play(dicen, position, move, 0, roll).position;
  }
  return taps;
}

it("takes 50 taps at most for the mean solo game", () => {
  expect(sum(range(300).map(tapsInSoloGame)) / 300).toBeLessThanOrEqual(50);
});
