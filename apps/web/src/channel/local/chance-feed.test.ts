import { afterEach, expect, it, vi } from "vitest";
import { ChanceFeed } from "./chance-feed.ts";

afterEach(() => vi.unstubAllGlobals());

it("asks a busy worker only about the latest position", () => {
  const worker = { postMessage: vi.fn() };
  vi.stubGlobal("Worker", new Proxy(class {}, { construct: () => worker }));
  const feed = new ChanceFeed("dicen");
  for (const position of ["first", "second", "third"]) feed.follow(position);
  worker.onmessage({ data: [0.4, 0.6] });
  worker.onmessage({ data: [0.7, 0.3] });
  expect(worker.postMessage.mock.calls.map(([{ position }]) => position)).toEqual(["first", "third"]);
  expect(feed.chances.value).toEqual([0.7, 0.3]);
});

it("has no chances where no worker starts", () => {
  const feed = new ChanceFeed("dicen");
  feed.follow("first");
  expect(feed.chances.value).toBe("unavailable");
});
