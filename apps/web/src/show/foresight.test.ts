import { gameById, legalIntents, replayMove, startPosition } from "@dice-night/engine";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Foresight } from "./foresight.ts";
import { Presenter } from "./presenter.ts";
import { isSettled, latestRoll } from "./scene.ts";

const game = gameById("dicen");
const ROLL = { seat: 0, type: "roll", count: 2 };
const closing = (...tiles) => ({ seat: 0, type: "close", tiles: tiles.map((tile) => [0, tile]) });

/** A screen, and a table whose answers the test lets through. */
function screenAt(rules = {}, seats = 1) {
  const start = startPosition(game, game.readRules(rules), seats);
  const heard = [];
  const direction = {
    beatOf: ({ move }) => ({ flightMs: move.dice && move.seat === 0 ? 600 : 0, lingerMs: 0 }),
    thrown: ({ move }) => move.seat === 0 && heard.push("thrown"),
    landed: ({ move }) => move.seat === 0 && heard.push(move.type),
  };
  const foresight = new Foresight(game, direction, 0);
  const presenter = new Presenter(start, [], foresight);
  let steps = [];
  return {
    foresight,
    heard,
    scene: () => foresight.over(presenter.scene.value),
    tap: (intent) => foresight.choose(presenter.scene.value, intent, 0),
    store(move) {
      steps = [...steps, replayMove(game, steps.at(-1)?.position ?? start, { ...move, at: 0 })];
      const holds = foresight.confirm(steps);
      presenter.advanceTo(steps);
      return holds;
    },
  };
}

function withEightRolled() {
  const screen = screenAt();
  screen.store({ ...ROLL, dice: [5, 3] });
  vi.advanceTimersByTime(600);
  screen.heard.length = 0;
  return screen;
}

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

it.each([
  [0, 600],
  [300, 600],
  [900, 900],
])("throws the dice at the tap, and with an answer after %i ms lands them after %i", (answerMs, landingMs) => {
  const { tap, store, scene, heard } = screenAt();
  tap(ROLL);
  vi.advanceTimersByTime(answerMs);
  expect([latestRoll(scene()), scene().flightMs]).toMatchObject([{ airborne: true, isUnknown: true }, 600]);
  store({ ...ROLL, dice: [5, 3] });
  if (landingMs > answerMs) {
    vi.advanceTimersByTime(landingMs - answerMs - 1);
    expect([latestRoll(scene()), scene().flightMs]).toMatchObject([{ airborne: true, dice: [5, 3] }, 600]);
    vi.advanceTimersByTime(1);
  }
  expect([isSettled(scene()), latestRoll(scene()).dice, heard]).toEqual([true, [5, 3], ["thrown", "roll"]]);
});

it("shows a choice at once and takes the next, but neither twice", () => {
  const { tap, store, scene, heard } = withEightRolled();
  expect([tap(closing(8)), tap(closing(8))].map(Boolean)).toEqual([true, false]);
  expect(legalIntents(game, scene().position)).toEqual([ROLL]);
  expect([tap(ROLL), tap(ROLL)].map(Boolean)).toEqual([true, false]);
  const { boards } = scene().position;
  expect([store(closing(8)), store({ ...ROLL, dice: [1, 1] })]).toEqual([true, true]);
  vi.advanceTimersByTime(600);
  expect([scene().position.boards, scene().steps.length, heard]).toEqual([boards, 3, ["close", "thrown", "roll"]]);
});

it("takes back a refused choice with the roll that built on it, but none that was stored", () => {
  const { tap, store, scene, foresight } = withEightRolled();
  const before = scene();
  const [refused] = [tap(closing(8)), tap(ROLL)];
  expect([foresight.takeBack(refused), scene()]).toEqual([true, before]);
  const stored = tap(closing(8));
  store(closing(8));
  expect(foresight.takeBack(stored)).toBe(false);
});

it("gives way to the move that the turn clock made first", () => {
  const { tap, store, scene } = withEightRolled();
  tap(closing(8));
  tap(ROLL);
  expect(store({ ...closing(3, 5), by: "clock" })).toBe(false);
  expect([scene().steps.at(-1).move.by, isSettled(scene())]).toEqual(["clock", true]);
});

it("keeps one throw in the air while others' moves are stored before it", () => {
  const { tap, store, scene } = screenAt({ turns: "together" }, 2);
  tap(ROLL);
  const { seed } = latestRoll(scene());
  store({ ...ROLL, seat: 1, dice: [2, 2] });
  expect([scene().steps.length, latestRoll(scene())]).toMatchObject([1, { seat: 0, seed, airborne: true }]);
  store({ ...ROLL, dice: [5, 3] });
  expect(latestRoll(scene())).toMatchObject({ seed, dice: [5, 3], airborne: true });
});
