import fc from "fast-check";
import { expect, it } from "vitest";
import { restingPlaces } from "./resting-places.ts";

const HAIR = 1e-6;

it("lays the dice apart and within a tray of any shape", () => {
  const side = fc.integer({ min: 40, max: 1400 });
  const throws = fc.tuple(side, side, fc.constantFrom(2, 5, 6), fc.integer({ min: 1, max: 6 }), fc.nat(20_000));
  const property = fc.property(throws, ([width, height, hand, wanted, seed]) => {
    const count = Math.min(hand, wanted);
    const { square, centres } = restingPlaces({ width, height }, hand, count, seed);
    expect(centres).toHaveLength(count);
    for (const [at, { x, y }] of centres.entries()) {
      expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(square / 2 - HAIR);
      for (const other of centres.slice(at + 1)) {
        expect(Math.max(other.x - x, Math.abs(other.y - y))).toBeGreaterThan(square - HAIR);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("lays each throw differently", () => {
  const placesOf = (seed) => JSON.stringify(restingPlaces({ width: 330, height: 280 }, 2, 2, seed).centres);
  expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(placesOf)).size).toBe(8);
});
