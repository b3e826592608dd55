import { describe, expect, it } from "vitest";
import { Evening, SECOND, SHORT } from "../../test/kit.ts";

async function afterAGame(...names) {
  const evening = new Evening(SHORT);
  const devices = await evening.start(...names);
  await evening.finish();
  return [evening, ...devices];
}

describe("hosting passes from a host who is away", () => {
  it("after 20 s, to the longest seated who is connected, and back to the creator", async () => {
    const [evening, kim, ana, mo] = await afterAGame("Kim", "Ana", "Mo");
    await kim.drop();
    await ana.drop();
    await evening.pass(20 * SECOND - 1);
    expect(mo.heard.you.host).toBe(false);
    await evening.pass(1);
    expect([mo.heard.you.host, evening.view.hostName]).toEqual([true, "Mo"]);
    await kim.connect();
    expect(evening.view.hostName).toBe("Kim");
  });

  it("to someone who sat down meanwhile only when they ask", async () => {
    const [evening, kim] = await afterAGame("Kim");
    await kim.drop();
    const stranger = await evening.join("Stranger");
    await evening.pass(3600 * SECOND);
    expect(stranger.heard.you).toEqual({ seats: [1], host: false });
    await stranger.do("askToStart");
    await evening.pass(0);
    expect(stranger.heard.you.host).toBe(true);
  });

  it("never to a stranger while a game waits for its players, but to someone who queued beside the host", async () => {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    const ana = await evening.join("Ana");
    await ana.do("sit");
    expect(await ana.ask("askToStart")).toBe("gameRunning");
    await kim.drop();
    const stranger = await evening.join("Stranger");
    await stranger.do("sit");
    await evening.pass(3600 * SECOND);
    expect(await stranger.ask("askToStart")).toBe("gameRunning");
    await ana.do("askToStart");
    await evening.pass(0);
    await ana.do("abandon");
  });
});

describe("hosting passes from an idle host", () => {
  it("when a bot stands in, and back when they move again", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.start("Kim", "Ana");
    await evening.pass(30 * SECOND);
    await ana.do("standIn", { seat: 0 });
    await kim.connect();
    expect([kim.heard.you.host, ana.heard.you.host]).toEqual([false, true]);
    await kim.move();
    expect([kim.heard.you.host, evening.view.seats[0].standIn]).toEqual([true, false]);
  });

  it("so that the others can start the rematch", async () => {
    const evening = new Evening(SHORT);
    const [, ana] = await evening.start("Kim", "Ana");
    await evening.pass(30 * SECOND);
    await ana.do("standIn", { seat: 0 });
    await evening.pass(2 * SECOND);
    await ana.do("abandon");
    await ana.do("start");
    expect(evening.view.hostName).toBe("Ana");
  });

  it("when a request to start goes unanswered for 20 s, which asking again does not prolong", async () => {
    const [evening, , ana, mo] = await afterAGame("Kim", "Ana", "Mo");
    expect(await mo.ask("start")).toBe("notHost");
    await evening.pass(100 * SECOND);
    await mo.do("askToStart");
    await evening.pass(20 * SECOND - 1);
    await ana.do("askToStart");
    expect(evening.view).toMatchObject({ hostName: "Kim", startAskedBy: "Mo" });
    await evening.pass(1);
    expect(evening.view).toMatchObject({ hostName: "Mo", startAskedBy: "" });
  });

  it.each([["decline"], ["addBot"], ["toLobby"]])("but not when they answer with %s", async (type) => {
    const [evening, kim, ana] = await afterAGame("Kim", "Ana");
    await ana.do("askToStart");
    await kim.do(type);
    await evening.pass(3600 * SECOND);
    expect(evening.view).toMatchObject({ hostName: "Kim", startAskedBy: "" });
  });
});

describe("a lobby that its creator has left empty", () => {
  it.each([true, false])("is hosted by the first to sit (the creator's page is closed: %s)", async (isClosed) => {
    const evening = new Evening();
    const [kim] = await evening.seat("Kim");
    await kim.do("leave");
    if (isClosed) await kim.drop();
    const [ana, mo] = await evening.seat("Ana", "Mo");
    expect([ana.heard.you.host, mo.heard.you.host]).toEqual([true, false]);
  });

  it("is hosted by them after 20 s, where the creator only closed the page", async () => {
    const evening = new Evening();
    await (await evening.join("Kim")).drop();
    const [ana] = await evening.seat("Ana", "Mo");
    await evening.pass(20 * SECOND);
    expect(ana.heard.you.host).toBe(true);
  });
});

it("lets the host free the seat of a creator who has gone home, who may come back", async () => {
  const [evening, kim, ana] = await afterAGame("Kim", "Ana");
  await kim.drop();
  await evening.pass(20 * SECOND);
  const player = evening.idOf("Kim");
  expect(await ana.ask("remove", { player })).toBe("cannotRemove");
  await ana.do("unseat", { player });
  expect([evening.names, ana.heard.bans]).toEqual([["", "Ana"], []]);
  await kim.connect();
  expect([evening.idOf("Kim"), kim.heard.you]).toEqual([player, { seats: [0], host: true }]);
});
