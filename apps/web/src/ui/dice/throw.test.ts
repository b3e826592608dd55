import { range, sum } from "@dice-night/engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { EDGE, floorOf, gridFor } from "./floor.ts";
import { restingPlaces } from "./resting-places.ts";
import { throwOf } from "./throw.ts";

const HAIR = 1e-6;

/** From a cube's centre to the furthest point of a face, whose corners are rounded by a fifth of its edge. */
const REACH = EDGE * Math.hypot(0.5, 0.3 * Math.SQRT2 + 0.2);

const PHONE = { width: 340, height: 280 };
const STRIP = { width: 150, height: 40 };

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const pairsOf = (items) => items.flatMap((one, at) => items.slice(at + 1).map((other) => [one, other]));
const stepsOf = (poses) => poses.slice(1).map((to, at) => ({ from: poses[at], to }));

function thrown(tray, hand, seed, count = hand) {
  const floor = floorOf(tray, hand);
  const places = restingPlaces(floor, hand, count, seed);
  return { floor, places, dice: throwOf(floor, places, seed) };
}

/** The poses, and what a browser shows halfway between them. */
const momentsOf = (poses) =>
  stepsOf(poses).flatMap(({ from, to }) => [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]);

function forAnyThrow(check) {
  const side = fc.oneof(fc.integer({ min: 40, max: 400 }), fc.integer({ min: 40, max: 1400 }));
  const few = fc.integer({ min: 1, max: 6 });
  const property = fc.property(side, side, few, few, fc.nat(20_000), (width, height, hand, wanted, seed) => {
    const tray = { width, height };
    check({ tray, hand, ...thrown(tray, hand, seed, Math.min(hand, wanted)) });
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
}

it("keeps the dice apart and within the walls at every moment, in a tray of any shape", () => {
  forAnyThrow(({ tray, floor: { width, height, square }, dice }) => {
    expect(Math.max(width * square - tray.width, height * square - tray.height)).toBeLessThan(HAIR);
    const ways = dice.map(momentsOf);
    const toWalls = ways.flat().map(({ x, y }) => Math.min(x, y, width - x, height - y));
    expect(Math.min(...toWalls)).toBeGreaterThan(REACH);
    const gaps = pairsOf(ways).flatMap(([one, other]) => one.map((at, moment) => distance(at, other[moment])));
    expect(Math.min(...gaps)).toBeGreaterThan(2 * REACH);
  });
});

it("ends with each die face up in a square of its own, in reading order, and large enough to tap", () => {
  forAnyThrow(({ tray, hand, floor, places, dice }) => {
    expect(dice.map((poses) => poses.at(-1))).toEqual(
      places.map((place) => ({ ...place, axes: range(3).map((axis) => range(3).map((at) => Number(at === axis))) })),
    );
    expect(dice.map((poses) => poses.at(-5))).toMatchObject(places);
    for (const [first, later] of pairsOf(places)) {
      expect(Math.max(later.x - first.x, later.y - first.y)).toBeGreaterThan(1 - HAIR);
    }
    expect(floor.square).toBeGreaterThan(Math.min(44, gridFor(tray, hand).cell) - HAIR);
  });
});

it("turns every die over, also one with no room to roll, and never bends it", () => {
  forAnyThrow(({ dice }) => {
    for (const poses of dice) {
      expect(Math.min(...poses.map(({ axes }) => axes[2][2]))).toBeLessThan(Math.SQRT1_2);
      const [{ axes }] = poses;
      for (const axis of axes) expect(Math.hypot(...axis)).toBeCloseTo(1);
      for (const [a, b] of pairsOf(axes)) expect(sum(a.map((part, at) => part * b[at]))).toBeCloseTo(0);
    }
  });
});

it("shows one seed alike on a phone and on a TV, and each seed differently", () => {
  const seeds = range(20);
  const throwsIn = (tray) => seeds.map((seed) => JSON.stringify(thrown(tray, 2, seed).dice));
  expect(throwsIn({ width: 1040, height: 840 })).toEqual(throwsIn(PHONE));
  expect(new Set(throwsIn(PHONE)).size).toBe(seeds.length);
});

it("leaves each die in the same part of an upright tray and of a wide one", () => {
  const cellsIn = (tray, seed) => {
    const { floor, places } = thrown(tray, 5, seed);
    return places.map(({ x, y }) => [(3 * x) / floor.width, (2 * y) / floor.height].map(Math.floor).join()).sort();
  };
  for (const seed of range(20))
    expect(cellsIn({ width: 340, height: 460 }, seed)).toEqual(cellsIn({ width: 1000, height: 520 }, seed));
});

it.each([
  ["two dice on a phone", PHONE, 2],
  ["two dice in a strip", STRIP, 2],
  ["six dice on a TV", { width: 1000, height: 520 }, 6],
])("bounces %s off the walls and each other, rolls them the way they go, and slows them", (_name, tray, hand) => {
  const throws = range(100).map((seed) => thrown(tray, hand, seed));
  const shareThat = (holds) => throws.filter(holds).length / throws.length;
  /** The moments, after it has left the hand, at which a die goes off at more than 45 degrees. */
  const bouncesOf = (poses) =>
    range(poses.length - 2).flatMap((at) => {
      const [before, pose, after] = [poses[at - 2], poses[at], poses[at + 2]];
      if (at < 6) return [];
      const straight = (pose.x - before.x) * (after.x - pose.x) + (pose.y - before.y) * (after.y - pose.y);
      return straight < Math.SQRT1_2 * distance(before, pose) * distance(pose, after) ? [{ ...pose, at }] : [];
    });
  const offWall = ({ floor, dice }) =>
    dice.flatMap(bouncesOf).some(({ x, y }) => x < 0.6 || (floor.height > 1 && y < 0.6));
  const offDie = ({ dice }) =>
    pairsOf(dice).some(([one, other]) => bouncesOf(one).some((pose) => distance(pose, other[pose.at]) < 1.1));
  expect(shareThat(offWall)).toBeGreaterThan(0.9);
  expect(shareThat(offDie)).toBeGreaterThan(0.5);

  const ways = throws.flatMap(({ dice }) => dice.map(stepsOf));
  const travelIn = (start, end) =>
    sum(ways.flatMap((way) => way.slice(start, end).map(({ from, to }) => distance(from, to))));
  expect(travelIn(0, 10)).toBeGreaterThan(2 * travelIn(32, 42));

  /** How far the point that was on top has gone along with the die. */
  const rolledAlong = ({ from, to }) =>
    sum(from.axes.map(([, , up], at) => up * (to.axes[at][0] * (to.x - from.x) + to.axes[at][1] * (to.y - from.y))));
  const brisk = ways.flat().filter(({ from, to }) => distance(from, to) > 0.06);
  expect(brisk.length).toBeGreaterThan(1000);
  expect(Math.min(...brisk.map(rolledAlong))).toBeGreaterThan(0);
});
