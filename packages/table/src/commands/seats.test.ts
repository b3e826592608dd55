import { describe, expect, it } from "vitest";
import { Evening, SECOND, SHORT } from "../../test/kit.ts";

describe("seats", () => {
  it("can be picked and swapped, by their holder or the host", async () => {
    const evening = new Evening({});
    const [kim, ana] = await evening.seat("Kim", "Ana");
    await ana.do("swap", { from: 1, to: 3 });
    expect([evening.names, ana.seats]).toEqual([["Kim", "", "", "Ana"], [3]]);
    expect(await ana.ask("swap", { from: 0, to: 1 })).toBe("notYourSeat");
    expect(await ana.ask("swap", { from: 3, to: 4 })).toBe("noSuchSeat");
    await kim.do("swap", { from: 3, to: 0 });
    expect(evening.names).toEqual(["Ana", "", "", "Kim"]);
    await kim.do("stand");
    expect([evening.names, kim.heard.you]).toEqual([["Ana"], { seats: [], host: true }]);
    await kim.do("sit", { seat: 2 });
    expect(evening.names).toEqual(["Ana", "", "Kim"]);
  });

  it("close their gaps at the start, and everyone hears theirs again", async () => {
    const evening = new Evening();
    const [kim, ana, mo] = await evening.seat("Kim", "Ana", "Mo");
    await ana.do("leave");
    await kim.do("start");
    expect([evening.names, mo.seats, ana.seats]).toEqual([["Kim", "Mo"], [1], []]);
    expect(kim.messages.filter(({ type }) => type === "you")).toHaveLength(2);
  });

  it("can be several on one device", async () => {
    const evening = new Evening(SHORT);
    const [kim] = await evening.seat("Kim");
    await kim.do("addBot", {});
    await kim.do("addPlayer", { name: "Kim" });
    await kim.do("rename", { seat: 2, name: "Mo" });
    expect(evening.names).toEqual(["Kim", "Pip", "Mo"]);
    expect(kim.seats).toEqual([0, 2]);
    await kim.do("start");
    await evening.finish();
  });
});

describe("a seat in a game", () => {
  it("is never taken by a name alone", async () => {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    await kim.drop();
    const namesake = await evening.join("other", { name: "Kim", resume: undefined });
    expect(namesake.heard.you).toEqual({ seats: [], host: false });
  });

  it("is handed to someone watching only once its device is gone, which then has it no more", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.start("Kim", "Ana");
    const spare = await evening.join("spare");
    const handOver = { seat: 1, person: kim.heard.audience[0].person };
    expect(await kim.ask("giveSeat", handOver)).toBe("stillConnected");
    await ana.drop();
    await kim.do("giveSeat", handOver);
    await ana.connect();
    expect([spare.seats, ana.seats]).toEqual([[1], []]);
  });

  it("gets a stand-in, whose moves are marked, until its player takes it back", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.start("Kim", "Ana");
    await evening.pass(30 * SECOND);
    await ana.do("standIn", { seat: 0 });
    await evening.pass(10 * SECOND);
    await kim.do("takeBack");
    expect(evening.view.seats[0]).toMatchObject({ standIn: false, stalled: false });
    expect(evening.disk.moves.map(({ by }) => by)).toEqual(["standIn", "standIn"]);
  });

  it("gets a stand-in at once when its player leaves, and is free after the game", async () => {
    const evening = new Evening(SHORT);
    const [, ana] = await evening.start("Kim", "Ana");
    await ana.do("leave");
    expect([ana.seats, evening.view.seats[1]]).toMatchObject([[], { left: true, standIn: true }]);
    await ana.do("takeBack");
    expect(ana.seats).toEqual([1]);
    await ana.do("leave");
    await evening.finish();
    expect(evening.names).toEqual(["Kim"]);
  });
});

it("lets players pause and nudge", async () => {
  const [kim, ana] = await new Evening().start("Kim", "Ana");
  await ana.do("nudge", { seat: 0 });
  await ana.ask("nudge", { seat: 0 });
  expect([kim.heard.nudge.name, ana.heard.refused.reason]).toEqual(["Ana", "tooFast"]);
  await ana.do("pause", { paused: true });
  expect(await kim.ask("move", kim.nextMove())).toBe("paused");
  await kim.do("pause", { paused: false });
  await kim.move();
});
