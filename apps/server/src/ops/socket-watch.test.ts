import { expect, it, onTestFinished, vi } from "vitest";
import { log } from "./log.ts";
import { expectSocket, socketArrived } from "./socket-watch.ts";

it("is silent while any socket arrives, and otherwise warns once in ten minutes", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  function minutesOfJoins(minutes, then = () => {}) {
    for (let minute = 0; minute < minutes; minute++) {
      for (let join = 0; join < 5; join++) expectSocket();
      then();
      vi.advanceTimersByTime(60_000);
    }
    return warn.mock.calls.length;
  }
  expect([minutesOfJoins(5, socketArrived), minutesOfJoins(9), minutesOfJoins(9)]).toEqual([0, 1, 2]);
});
