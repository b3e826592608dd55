import { range } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { RoundCard } from "../src/games/dicen/round-card.tsx";
import { playersOf } from "../src/games/kit/sides.ts";
import { loadWords } from "../src/text/load.ts";

beforeAll(() => loadWords("all"));

const { record, steps } = randomGame(5, { game: "dicen", rules: { format: "twoVsTwo", rounds: 3 } });
const ends = range(steps.length + 1).filter((count) =>
  steps[count - 1]?.events.some(({ type }) => type === "roundOver"),
);

/** Gives a way to show the game after some moves, and then to let time pass. That gives the card's words. */
function screenOf(own) {
  const screen = document.createElement("div");
  onTestFinished(() => render(null, screen));
  return async (count, ms, lingering = false) => {
    const scene = { position: steps[count - 1].position, steps: steps.slice(0, count), airborne: null, lingering };
    await act(() => render(h(RoundCard, { scene, players: playersOf(record, [own]), own }), screen));
    await act(() => vi.advanceTimersByTime(ms));
    return screen.textContent;
  };
}

it("follows a round's last roll with what each side took, the totals, and what wins, and then goes by itself", async () => {
  const show = screenOf(1);
  expect(await show(ends[1], 500, true)).toBe("");
  const words = await show(ends[1], 1000, true);
  const [before, after] = ends.map((count) => steps[count - 1].position.scores);
  for (const seat of [0, 1]) expect(words).toContain(`${before[seat]} + ${after[seat] - before[seat]} =${after[seat]}`);
  expect(words).toMatch(/^Round 2 is over.*Your team.*Lowest total wins\.$/);
  expect(await show(ends[1], 5000)).toBe("");
});

it("stays for a rival's first roll, and gives way to one of the own team at once", async () => {
  const [rival, starter] = [screenOf(0), screenOf(3)];
  for (const show of [rival, starter]) await show(ends[0], 1500, true);
  expect([await rival(ends[0] + 1, 0), await starter(ends[0] + 1, 0)]).toEqual([
    expect.stringContaining("Round 1"),
    "",
  ]);
  expect(await rival(ends[0] + 2, 0)).toBe("");
});

it("is shown neither for the last round, nor to someone who comes afterwards", async () => {
  expect([await screenOf(0)(ends[2], 1500, true), await screenOf(0)(ends[0], 1500)]).toEqual(["", ""]);
});
