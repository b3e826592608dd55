import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Link } from "./link.ts";

const ROUND_TRIP_MS = 40;

/** What is sent or opened while it is down is never answered, and nothing ever closes. */
const network = vi.hoisted(() => ({ isUp: true, outages: 0, attempts: 0 }));

vi.mock("./socket.ts", () => {
  const answer = (reply) => network.isUp && setTimeout(reply, ROUND_TRIP_MS);
  return {
    reserve() {
      network.attempts++;
      return new Promise(answer);
    },
    openSocket(_reservation, listener) {
      const { outages } = network;
      answer(listener.opened);
      return {
        send: () => outages === network.outages && answer(() => listener.message({ type: "pong" })),
        close() {},
      };
    },
  };
});

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval", "performance"] }));
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

it.each([0, 130, 990, 5400, 61_700])(
  "notices a silent link, and is back within 2 s of a return %i ms later",
  async (ms) => {
    const link = new Link("KWMP", { joinOptions() {}, joined() {}, state() {}, message() {} });
    await pass(10_000);
    expect(link.online.value).toBe(true);

    Object.assign(network, { isUp: false, outages: network.outages + 1, attempts: 0 });
    await pass(3000);
    expect(link.online.value).toBe(false);
    await pass(ms);
    expect(network.attempts).toBeLessThanOrEqual(3 + ms / 800);

    network.isUp = true;
    await pass(2000);
    expect(link.online.value).toBe(true);
    link.stop();
  },
);
