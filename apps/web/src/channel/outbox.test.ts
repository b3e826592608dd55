import { expect, it } from "vitest";
import { Outbox } from "./outbox.ts";

function outboxOn(isOnline) {
  const sent = [];
  const outbox = new Outbox({ online: { peek: () => isOnline }, send: (type, { ref }) => sent.push({ type, ref }) });
  return { outbox, sent };
}

it("sends a chat line again under the same ref, and reports what it cannot safely repeat", async () => {
  const { outbox, sent } = outboxOn(true);
  const [chat, shuffle] = [outbox.post("chat", { text: "Hi" }), outbox.post("shuffle", {})];
  outbox.resume();
  expect(await shuffle).toBe("lost");
  expect(sent.slice(2)).toEqual([sent[0]]);
  expect(outbox.pending("chat")).toEqual([{ text: "Hi" }]);
  outbox.answer(sent[0].ref, "done");
  expect([await chat, outbox.pending("chat")]).toEqual(["done", []]);
});

it("does not pretend to send while the channel is down", async () => {
  const { outbox, sent } = outboxOn(false);
  expect([await outbox.post("start", {}), sent]).toEqual(["lost", []]);
});

it("takes a double tap as one, but not a change of mind", () => {
  const { outbox } = outboxOn(true);
  for (const coach of [true, true, false, true]) outbox.post("settings", { coach });
  expect(outbox.pending("settings")).toEqual([{ coach: true }, { coach: false }, { coach: true }]);
});

it.each([
  ["done", true],
  ["staleMove", false],
])("holds a move behind one that ends as %s, and then sends it: %s", async (outcome, isSent) => {
  const { outbox, sent } = outboxOn(true);
  const [, roll] = [outbox.post("move", { type: "close", n: 1 }), outbox.post("move", { type: "roll", n: 2 })];
  outbox.resume();
  expect(sent).toEqual([sent[0], sent[0]]);
  outbox.answer(sent[0].ref, outcome);
  expect(sent).toHaveLength(isSent ? 3 : 2);
  outbox.answer(sent[2]?.ref, "done");
  expect(await roll).toBe(outcome);
});
