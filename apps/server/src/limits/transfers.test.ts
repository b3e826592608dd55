import { EventEmitter } from "node:events";
import { expect, it } from "vitest";
import { Transfers } from "./transfers.ts";
import { Share } from "./turns.ts";

function roomFor(most) {
  const all = new Transfers(most);
  return async (address, bytes) => {
    const response = new EventEmitter();
    const transfer = all.open({ socket: new EventEmitter() }, response, { address, share: new Share() });
    const hold = (more) => transfer.hold(() => " ".repeat(more));
    await hold(bytes);
    return { hold, close: () => response.emit("close"), isEnded: () => transfer.signal.aborted };
  };
}

it("makes room at the cost of the address that holds most, its oldest request first", async () => {
  const open = roomFor(100);
  const held = [await open("other", 30), await open("greedy", 20), await open("greedy", 20), await open("greedy", 20)];
  await open("newcomer", 25);
  expect(held.map(({ isEnded }) => isEnded())).toEqual([false, true, false, false]);
});

it("counts nothing for a request that has ended, whatever arrives late", async () => {
  const open = roomFor(100);
  const ended = await open("one", 90);
  ended.close();
  await expect(ended.hold(5)).rejects.toMatchObject({ params: { cause: "solverBusy" } });
  const fits = await open("two", 100);
  expect(fits.isEnded()).toBe(false);
  await open("three", 1);
  expect(fits.isEnded()).toBe(true);
});
