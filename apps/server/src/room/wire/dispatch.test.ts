import { range } from "@dice-night/engine";
import { expect, it, onTestFinished, vi } from "vitest";
import { Share, turns } from "../../limits/turns.ts";
import { Dispatch } from "./dispatch.ts";

/** As much of a line as a dispatch sees. */
function lineTo(isPlayer) {
  let held = [];
  const line = {
    isPlayer,
    confirmed: true,
    writes: [],
    hold: (frame) => held.push(frame) === 1,
    flush() {
      if (held.length > 0) line.writes.push(held);
      held = [];
    },
  };
  return line;
}

/** Twenty messages to everyone, each in a turn of its own, while the timers stand still. */
async function talkAt(lines, { seats = 0, answered } = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const share = new Share();
  const dispatch = Object.assign(new Dispatch(share, new Set(lines)), { seats });
  for (const message of range(20)) {
    for (const line of lines) dispatch.send(line, message);
    if (answered) dispatch.answer(answered);
    await new Promise((resolve) => turns.takeIn(share, resolve));
  }
}

it("writes to a table's players at once, and gathers what a crowd is sent", async () => {
  const [player, ...crowd] = range(100).map((index) => lineTo(index === 0));
  await talkAt([player, ...crowd]);
  expect(player.writes).toEqual(range(20).map((message) => [message]));
  vi.runOnlyPendingTimers();
  await expect.poll(() => crowd.map(({ writes }) => writes.flat())).toEqual(crowd.map(() => range(20)));
  expect(Math.max(...crowd.map(({ writes }) => writes.length))).toBeLessThanOrEqual(2);
});

it("lets a few spectators, such as a TV, wait for nothing", async () => {
  const lines = range(5).map(() => lineTo(false));
  await talkAt(lines);
  expect(lines.map(({ writes }) => writes.length)).toEqual(lines.map(() => 20));
});

it("writes at once to only one of thirty players: the one whom it answers", async () => {
  const [mover, ...others] = range(30).map(() => lineTo(true));
  await talkAt([mover, ...others], { seats: 30, answered: mover });
  expect(mover.writes).toHaveLength(20);
  expect(Math.max(...others.map(({ writes }) => writes.length))).toBe(1);
});
