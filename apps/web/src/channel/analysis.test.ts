import { gameById, replay } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { highlightsOf, review, solverOf } from "@dice-night/solver";
import { afterEach, expect, it, vi } from "vitest";
import { highlightsFor, oddsOf, reviewOf } from "./analysis.ts";
import { solutionFor } from "./local/solutions.ts";

const { signal } = new AbortController();
const record = { ...randomGame(1, { game: "tenThousand" }).record, id: "abc" };

function serverThat(answers) {
  const fetch = vi.fn(answers);
  vi.stubGlobal("fetch", fetch);
  return () => fetch.mock.calls.map(([path]) => path);
}

const isDown = () => Promise.reject(new TypeError("Failed to fetch"));

const need = (options) => ({ game: "dicen", rules: gameById("dicen").readRules(options), seatCount: 1 });

afterEach(() => vi.unstubAllGlobals());

it("asks the server only about its own games", async () => {
  const asked = serverThat(async () => Response.json({ from: "server" }));
  expect(await highlightsFor(record, "server", signal)).toEqual({ from: "server" });
  expect(await reviewOf(record, "device", signal)).toEqual(await reviewOf(record, "file", signal));
  expect((await oddsOf({ game: "dicen", rules: "{}" }, "device", signal)).expectedPoints).toBeCloseTo(15.5, 1);
  expect(asked()).toEqual(["/api/games/abc/highlights"]);
});

it("works out the same on the device when the server is down", async () => {
  serverThat(isDown);
  const replayed = replay(record);
  const [solver, { rules, scores }] = [solverOf(replayed.game), replayed.start];
  const reviewed = review(replayed, solver.judge(rules, scores.length, solver.solution(rules, scores.length).run()));
  expect(await reviewOf(record, "server", signal)).toEqual(reviewed);
  expect(await highlightsFor(record, "server", signal)).toEqual(highlightsOf(replayed, reviewed, record.bots));
});

it("shares a solve, which goes on for whoever still waits", async () => {
  const leaving = new AbortController();
  const [first, second, third] = [leaving.signal, signal, signal].map((each) =>
    solutionFor(need({ lucky: true }), each),
  );
  leaving.abort();
  await expect(first).rejects.toMatchObject({ name: "AbortError" });
  expect(await second).toBe(await third);
});

it("keeps the two solutions that were used last", async () => {
  const solve = (tiles) => solutionFor(need({ tiles }), signal);
  const [odds, even] = [await solve("odds"), await solve("even")];
  await solve("odds");
  await solve("nine");
  expect(await solve("odds")).toBe(odds);
  expect(await solve("even")).not.toBe(even);
});
