import { randomGame } from "@dice-night/engine/test-kit";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Presenter } from "./presenter.ts";
import { isSettled, latestRoll } from "./scene.ts";

const { steps } = randomGame(1, { game: "dicen", rules: {}, seatCount: 4 });
const start = steps[0].before;

function presenterOf({ flightMs = 600, lingerMs = 0 } = {}) {
  const landed = [];
  const direction = {
    flightMs: () => flightMs,
    lingerMs: () => lingerMs,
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
