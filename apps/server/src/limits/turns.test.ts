import { range } from "@dice-night/engine";
import { expect, it } from "vitest";
import { Share, turns } from "./turns.ts";

function work(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}

/** Resolves once all have run. Each takes a millisecond, in a promise that its job settles, and then notes `name`. */
const jobs = (share, count, name, done) =>
  Promise.all(
    range(count).map(async () => {
      await new Promise((resolve) => turns.takeIn(share, resolve));
      work(1);
      done.push(name);
    }),
  );

const nextLoop = () => new Promise(setImmediate);

it("lets the event loop go round, and another share go first, in the midst of a backlog", async () => {
  const done = [];
  const flood = jobs(new Share(), 100, "flood", done);
  await nextLoop();
  await Promise.all([flood, jobs(new Share(), 1, "quiet", done)]);
  expect(done.indexOf("quiet")).toBeLessThan(15);
});

it("gives an address no more for having many tables", async () => {
  const done = [];
  const sponsor = new Share();
  const flood = range(100).map(() => jobs(Object.assign(new Share(), { sponsor }), 1, "flood", done));
  await nextLoop();
  await Promise.all([...flood, jobs(new Share(), 1, "quiet", done)]);
  expect(done.indexOf("quiet")).toBeLessThan(15);
});

it("keeps a share's jobs in order, and finishes what is begun before it takes in more", async () => {
  const [done, share] = [[], new Share()];
  await new Promise((resolve) =>
    turns.takeIn(share, () => {
      turns.takeIn(share, () => done.push("second"));
      turns.takeIn(share, resolve);
      turns.carryOn(share, () => done.push("rest of the first"));
    }),
  );
  expect(done).toEqual(["rest of the first", "second"]);
});
