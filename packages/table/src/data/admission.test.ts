import { describe, expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

describe("a double tap on a bot's Remove, while a friend waits for the seat", () => {
  it.each([
    ["unseat", (evening) => ({ player: evening.idOf("Pip") }), "noSuchPerson"],
    ["remove", (evening) => ({ player: evening.idOf("Pip") }), "noSuchPerson"],
    ["remove", () => ({ seat: 1 }), "seatChanged"],
  ])("leaves the friend seated: %s", async (type, targetAt, cause) => {
    const evening = new Evening();
    const [kim] = await evening.seat("Kim");
    for (let bots = 0; bots < 3; bots++) await kim.do("addBot");
    const ana = await evening.join("Ana");
    await ana.do("sit");
    const target = targetAt(evening);
    await kim.do(type, target);
    await evening.pass(0.3 * SECOND);
    expect([await kim.ask(type, target), ana.seats, kim.heard.bans]).toEqual([cause, [1], []]);
  });
});

describe("someone who has stood up", () => {
  it("stays standing over a reload; a client that does not ask for that takes a seat, as it always did", async () => {
    const evening = new Evening();
    const [, ana] = await evening.seat("Kim", "Ana");
    await ana.do("stand");
    await ana.connect();
    expect(ana.seats).toEqual([]);
    await ana.connect({ resume: undefined });
    expect(ana.seats).toEqual([1]);
  });

  it.each([{}, { sit: false }])("is offered a free seat where watching is off, joining with %j", async (options) => {
    const evening = new Evening();
    const [kim, ana] = await evening.seat("Kim", "Ana");
    await ana.do("stand");
    await kim.do("settings", { spectatorsAllowed: false });
    expect([await ana.connect(options), ana.may("sit")]).toEqual([undefined, true]);

    await kim.do("start");
    expect([ana.connection, await ana.connect(options)]).toEqual([null, "noSpectators"]);
    await kim.do("abandon");
    await ana.connect(options);
    await ana.do("sit");
    expect(ana.seats).toEqual([1]);
  });
});

it("tells someone who may not watch whether there is a seat instead", async () => {
  const evening = new Evening();
  const [kim] = await evening.seat("Kim");
  await kim.do("settings", { spectatorsAllowed: false });
  const watcher = evening.device("Mo", { watch: true });
  await watcher.connect();
  expect(watcher.heard.refused.params).toEqual({ cause: "noSpectators", seatFree: true });
});

it("lets in a player who was offline at the lock and has lost their seat to a change of game", async () => {
  const evening = new Evening({}, { game: "tenThousand" });
  const [kim, ...others] = await evening.seat("Kim", "Ana", "Mo", "Robin", "Lee");
  const lee = others.at(-1);
  await lee.drop();
  await kim.do("settings", { locked: true, spectatorsAllowed: false });
  await kim.do("configure", { game: "dicen" });
  expect([await lee.connect(), lee.heard.place.waiting]).toEqual([undefined, true]);
  expect(await evening.device("Stranger").connect()).toBe("locked");
});
