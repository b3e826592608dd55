// What the simulated DOM lacks of a browser, and a clock that the tests move.
import "fake-indexeddb/auto";
import { vi } from "vitest";

// Not `setImmediate`, on which IndexedDB runs.
vi.useFakeTimers({
  toFake: [
    "setTimeout",
    "clearTimeout",
    "setInterval",
    "clearInterval",
    "requestAnimationFrame",
    "cancelAnimationFrame",
    "Date",
    "performance",
  ],
});

vi.stubGlobal("reportError", (error) => {
  throw error;
});

let state = 7;
vi.spyOn(crypto, "getRandomValues").mockImplementation((values) => {
  for (const at of values.keys()) {
    state = (state * 48_271) % 0x7fffffff;
    values[at] = state;
  }
  return values;
});

vi.stubGlobal("fetch", () => Promise.reject(new TypeError("There is no network.")));
