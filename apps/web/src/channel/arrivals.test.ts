import { signal } from "@preact/signals";
import { beforeEach, expect, it, vi } from "vitest";

let [page, frames, shown, send] = [];

beforeEach(async () => {
  [page, frames, shown] = [Object.assign(new EventTarget(), { hidden: false }), [], []];
  vi.useFakeTimers();
  vi.stubGlobal("document", page);
  vi.stubGlobal("requestAnimationFrame", (task) => frames.push(task));
  vi.resetModules();
  const { arrive } = await import("./arrivals.ts");
  const moves = signal("");
  moves.subscribe((all) => all && shown.push(all));
  send = (letters, apply = (letter) => (moves.value += letter)) => {
    for (const letter of letters) arrive(() => apply(letter));
  };
});

function frameAfter(ms) {
  vi.advanceTimersByTime(ms);
  for (const task of frames.splice(0)) task();
}

it("shows a move by itself at once, and those that follow it together in the next frame", () => {
  send("abc");
  expect(shown).toEqual(["a"]);
  frameAfter(16);
  frameAfter(16);
  send("d");
  expect(shown).toEqual(["a", "abc", "abcd"]);
});

it("reads to the end of a backlog before it shows any more", () => {
  for (const letters of ["abcd", "efgh", "ijkl"]) {
    send(letters);
    frameAfter(16);
  }
  frameAfter(16);
  expect(shown).toEqual(["a", "abcdefghijkl"]);
});

it("shows a flood that never ends three times a second", () => {
  for (let frame = 0; frame < 63; frame++) {
    send("abcd");
    frameAfter(16);
  }
  expect(shown).toHaveLength(1 + 3);
});

it("answers a tap before it shows others' moves, but does not wait for a finger that stays", () => {
  send("a");
  frameAfter(16);
  page.dispatchEvent(new Event("pointerdown"));
  send("b");
  frameAfter(80);
  page.dispatchEvent(new Event("click"));
  frameAfter(16);
  expect(shown).toEqual(["a"]);
  frameAfter(16);
  expect(shown).toEqual(["a", "ab"]);
  page.dispatchEvent(new Event("pointerdown"));
  send("c");
  frameAfter(250);
  expect(shown.at(-1)).toBe("abc");
});

it("needs no frames in a hidden tab", () => {
  send("ab");
  page.hidden = true;
  page.dispatchEvent(new Event("visibilitychange"));
  send("c");
  expect(shown).toEqual(["a", "ab", "abc"]);
});

it("reports a message that fails, and loses none behind it", () => {
  vi.stubGlobal("reportError", vi.fn());
  send("a");
  send("{", JSON.parse);
  send("b");
  frameAfter(16);
  expect(reportError).toHaveBeenCalledExactlyOnceWith(expect.any(SyntaxError));
  expect(shown).toEqual(["a", "ab"]);
});
