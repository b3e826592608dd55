import { expect, it, vi } from "vitest";
import { ChanceFeed } from "./chance-feed.ts";

it("asks a busy worker only about the latest position", () => {
  const worker = { postMessage: vi.fn() };
  const feed = new ChanceFeed(() => worker);
  for (const position of ["first", "second", "third"]) feed.follow(position);
  worker.onmessage({ data: [0.4, 0.6] });
  worker.onmessage({ data: [0.7, 0.3] });
  expect(worker.postMessage.mock.calls.flat()).toEqual(["first", "third"]);
  expect(feed.chances.value).toEqual([0.7, 0.3]);
});

it("has no chances where no worker starts", () => {
  const feed = new ChanceFeed(() => new Worker("none"));
  feed.follow("first");
  expect(feed.chances.value).toBe("unavailable");
});
