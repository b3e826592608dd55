import { afterAll, afterEach, beforeEach, expect, it, vi } from "vitest";
import { Failure } from "../api.ts";
import { OnlineChannel } from "./online-channel.ts";

/** What is sent or opened while it is down is never answered, and nothing ever closes. */
const network = vi.hoisted(() => ({}));

vi.mock("./socket.ts", () => {
  const answer = (reply, trips = 1) => network.isUp && setTimeout(reply, trips * network.roundTripMs);
  return {
    reserve(_code, _options, patienceMs) {
      network.attempts++;
      return new Promise((resolve, reject) => {
        setTimeout(reject, patienceMs);
        // A new connection costs a round trip of its own.
        answer(() => (network.refusal ? reject(network.refusal) : resolve()), 2);
      });
    },
    openSocket(_reservation, listener) {
      const { outages } = network;
      let isOpen = true;
      network.sockets++;
      answer(() => {
        if (!isOpen) return;
        if (!network.passesSockets) return listener.closed();
        listener.joined();
        listener.state({});
      }, 2);
      return {
        send: () => outages === network.outages && answer(() => isOpen && listener.message({ type: "pong" })),
        close() {
          isOpen = false;
        },
      };
    },
  };
});

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval", "performance"] });
  const usual = { isUp: true, passesSockets: true, roundTripMs: 40, refusal: null };
  Object.assign(network, { ...usual, outages: 0, attempts: 0, sockets: 0 });
});
afterEach(() => vi.useRealTimers());
// Other test files share this process.
afterAll(() => vi.doUnmock("./socket.ts"));

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

const join = (options = {}) => new OnlineChannel("KWMP", () => options, { joined() {}, state() {}, message() {} });

it.each([0, 130, 990, 5400, 61_700])(
  "notices a silent channel, and is back within 2 s of a return %i ms later",
  async (ms) => {
    const channel = join();
    await pass(10_000);
    expect(channel.online.value).toBe(true);

    Object.assign(network, { isUp: false, outages: network.outages + 1, attempts: 0 });
    await pass(3000);
    expect(channel.online.value).toBe(false);
    await pass(ms);
    expect(network.attempts).toBeLessThanOrEqual(4 + ms / 800);

    network.isUp = true;
    await pass(2000);
    expect(channel.online.value).toBe(true);
  },
);

it.each([1500, 3000, 5000])("joins over a round trip of %i ms, and stays on that socket", async (roundTripMs) => {
  network.roundTripMs = roundTripMs;
  const channel = join();
  await pass(4 * roundTripMs + 100);
  const seen = new Set();
  channel.online.subscribe((online) => seen.add(online));
  await pass(120_000);
  expect([[...seen], network.sockets]).toEqual([[true], 1]);
});

it("tells a way that passes no sockets from a server that is down", async () => {
  network.passesSockets = false;
  const channel = join();
  await pass(5000);
  expect(channel.isBlocked.value).toBe(true);
  network.passesSockets = true;
  await pass(4000);
  expect([channel.isBlocked.value, channel.online.value]).toEqual([false, true]);
});

it.each([
  ["noSpectators", {}, true],
  ["tableFull", {}, true],
  ["locked", { watch: true }, true],
  ["locked", {}, false],
  ["unknownTable", { watch: true }, false],
])("after %s, %j comes back by itself: %s", async (reason, options, comesBack) => {
  network.refusal = new Failure(new Response(), { reason, message: "" });
  const channel = join(options);
  await pass(1000);
  expect(channel.refusal.value.reason).toBe(reason);
  network.refusal = null;
  await pass(4000);
  expect([channel.online.value, channel.refusal.value === null]).toEqual([comesBack, comesBack]);
});

it.each([
  ["the server", "20", { reason: "tooFast", message: "" }],
  ["a proxy", new Date(Date.now() + 3_600_000).toUTCString(), undefined],
])("leaves %s alone for as long as it asks", async (_who, after, refused) => {
  network.refusal = new Failure(new Response(null, { status: 429, headers: { "retry-after": after } }), refused);
  const { retryInMs } = network.refusal;
  const channel = join();
  await pass(200);
  network.refusal = null;
  await pass(retryInMs - 200);
  expect([retryInMs >= 20_000, network.attempts]).toEqual([true, 1]);
  await pass(1000);
  expect(channel.online.value).toBe(true);
});

it("is back soon after an outage, however long a proxy took it to be", async () => {
  network.refusal = new Failure(new Response(null, { status: 530, headers: { "retry-after": "120" } }));
  const channel = join();
  await pass(200);
  network.refusal = null;
  await pass(6000);
  expect([channel.online.value, network.attempts]).toEqual([true, 2]);
});
