import { expect, it } from "vitest";
import { Evening, SHORT } from "../test/kit.ts";

const heard = (device, wanted) => device.messages.flatMap(({ type, message }) => (type === wanted ? message : []));

it("refuses a move that was meant for the game before", async () => {
  const evening = new Evening(SHORT);
  const [kim] = await evening.start("Kim");
  const late = { ...kim.nextMove(), gameId: evening.view.gameId };
  await evening.finish();
  await kim.do("start");
  expect([await kim.ask("move", late), evening.view.moveCount]).toEqual(["staleMove", 0]);
  await kim.do("move", { ...late, gameId: evening.view.gameId });
});

it("answers a message that has a ref, after all that it changed", async () => {
  const evening = new Evening();
  const [kim, ana] = await evening.seat("Kim", "Ana");
  await kim.do("stand", { ref: "a" });
  expect(kim.messages.slice(-3).map(({ type }) => type)).toEqual(["you", "audience", "done"]);
  await ana.ask("start", { ref: "b" });
  expect([kim.heard.done, ana.heard.refused]).toEqual([
    { ref: "a" },
    { reason: "notHost", message: "Only the host can do that.", params: { cause: "notHost" }, type: "start", ref: "b" },
  ]);
});

it("says a chat line once, however often it is sent under its ref", async () => {
  const evening = new Evening();
  const [kim, ana] = await evening.seat("Kim", "Ana");
  await kim.do("chat", { text: "Hello", ref: "1" });
  await kim.connect();
  await kim.do("chat", { text: "Hello", ref: "1" });
  await ana.do("chat", { text: "Hi", ref: "1" });
  expect([kim.heard.done, heard(ana, "chat").map(({ text }) => text)]).toEqual([{ ref: "1" }, ["Hello", "Hi"]]);
});

it("starts with bots in the empty seats whole, or not at all", async () => {
  const evening = new Evening({ format: "twoVsTwo" });
  const [kim] = await evening.seat("Kim");
  await kim.do("stand");
  expect([await kim.ask("start", { fill: true }), evening.names]).toEqual(["needsPerson", []]);
  await evening.seat("Ana");
  expect(await kim.ask("start")).toBe("badPlayerCount");
  expect(kim.heard.refused.params).toMatchObject({ min: 4, max: 4, count: 1 });
  await kim.do("start", { fill: true });
  expect(evening.disk.game.bots).toEqual([null, "casual", "casual", "casual"]);
});

it("shuffles four players into every order", async () => {
  const evening = new Evening({ format: "twoVsTwo" });
  const [kim] = await evening.seat("Kim", "Ana", "Mo", "Robin");
  const orders = new Set();
  for (let shuffles = 0; shuffles < 200; shuffles++) {
    await kim.do("shuffle");
    orders.add(evening.names.join());
  }
  expect(orders.size).toBe(24);
});
