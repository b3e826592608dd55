import { randomGame } from "@dice-night/engine/test-kit";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Presenter } from "./presenter.ts";
import { isSettled, latestRoll } from "./scene.ts";

const { steps } = randomGame(1, { game: "dicen", rules: {}, seatCount: 4 });
const start = steps[0].before;

function presenterOf({ flightMs = 600, lingerMs = 0, beatOf } = {}) {
  const landed = [];
  const direction = {
    beatOf: (step) => ({ flightMs: step.move.dice ? flightMs : 0, lingerMs, ...beatOf?.(step) }),
    thrown() {},
    landed: (step) => landed.push(step),
  };
  return { presenter: new Presenter(start, [], direction), landed };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("holds the position back until the dice have landed", () => {
  const { presenter } = presenterOf();
  presenter.advanceTo(steps.slice(0, 1));
  vi.advanceTimersByTime(599);
  expect(presenter.scene.value.position).toBe(start);
  expect(latestRoll(presenter.scene.value)).toMatchObject({ index: 0, dice: steps[0].move.dice, airborne: true });
  vi.advanceTimersByTime(1);
  expect(presenter.scene.value.position).toBe(steps[0].position);
  expect(latestRoll(presenter.scene.value)).toMatchObject({ index: 0, airborne: false });
});

it("lets a move sink in before it shows the next", () => {
  const { presenter, landed } = presenterOf({ lingerMs: 1000 });
  presenter.advanceTo(steps.slice(0, 1));
  presenter.advanceTo(steps.slice(0, 2));
  vi.advanceTimersByTime(1599);
  expect(landed).toEqual(steps.slice(0, 1));
  vi.advanceTimersByTime(1);
  expect(landed).toEqual(steps.slice(0, 2));
});

it("catches up with a whole game in seconds", () => {
  const { presenter } = presenterOf({ lingerMs: 1000 });
  presenter.advanceTo(steps);
  vi.advanceTimersByTime(12_000);
  expect(presenter.scene.value.steps).toEqual(steps);
  expect(isSettled(presenter.scene.value)).toBe(true);
});

it("takes no time where none is given", () => {
  const { presenter } = presenterOf({ flightMs: 0 });
  presenter.advanceTo(steps.slice(0, 5));
  expect(presenter.scene.value.position).toBe(steps[4].position);
});

it("gives a move its full time behind any number that take none", () => {
  const own = steps[40];
  const { presenter } = presenterOf({ beatOf: (step) => ({ flightMs: step === own ? 600 : 0 }) });
  presenter.advanceTo(steps.slice(0, 60));
  expect(presenter.scene.value).toMatchObject({ airborne: own, flightMs: 600, position: steps[39].position });
  vi.advanceTimersByTime(600);
  expect(presenter.scene.value.position).toBe(steps[59].position);
});

it("passes over bots when hurried, also those that have yet to move, but not over a break or a person", () => {
  const played = steps.map((step, at) => (at < 6 ? { ...step, move: { ...step.move, by: "bot" } } : step));
  const { presenter } = presenterOf({ lingerMs: 1000, beatOf: (step) => ({ isBreak: step === played[4] }) });
  presenter.advanceTo(played.slice(0, 2));
  presenter.hurry();
  presenter.advanceTo(played.slice(0, 7));
  expect(presenter.scene.value).toMatchObject({ position: played[4].position, lingering: true });
  vi.advanceTimersByTime(1000);
  expect(presenter.scene.value.airborne).toBe(played[6]);
});
