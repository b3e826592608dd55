import { describe, expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

describe("the turn clock", () => {
  it("is off by default", async () => {
    const evening = new Evening();
    await evening.start("Kim");
    await evening.pass(3600 * SECOND);
    expect(evening.view.moveCount).toBe(0);
  });

  it("has a bot play the late move, and counts from when it was switched on", async () => {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    await evening.pass(100 * SECOND);
    await kim.do("settings", { turnClock: 15 });
    expect(evening.view.seats[0].deadline).toBe(115 * SECOND);
    await evening.pass(15 * SECOND - 1);
    expect(evening.disk.moves).toEqual([]);
    await evening.pass(1);
    expect(evening.disk.moves).toMatchObject([{ seat: 0, by: "clock" }]);
  });

  it("rests in a pause, while only spectators are connected, and while the store is down", async () => {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    await kim.do("settings", { turnClock: 15 });
    await kim.do("pause", { paused: true });
    await evening.pass(60 * SECOND);
    await kim.do("pause", { paused: false });

    evening.isStoreDown = true;
    expect(await kim.ask("move", kim.nextMove())).toBe("storeFailed");
    await evening.pass(60 * SECOND);
    evening.isStoreDown = false;
    await evening.pass(5 * SECOND);
    expect(evening.view.clockRunning).toBe(true);

    await evening.join("TV", { watch: true });
    await kim.drop();
    await evening.pass(60 * SECOND);
    expect(evening.disk.moves).toEqual([]);
    await kim.connect();
    await evening.pass(15 * SECOND);
    expect(evening.disk.moves).toHaveLength(1);
  });
});

describe("bots", () => {
  it("move at a human pace, and rest while no player is connected", async () => {
    const evening = new Evening({ goal: "timeAttack", format: "lordOfTheBoard" });
    const [kim] = await evening.seat("Kim");
    await evening.join("TV", { watch: true });
    await kim.do("addBot");
    await kim.do("start");
    await evening.pass(3 * 1300);
    expect(evening.view.moveCount).toBe(3);
    await kim.drop();
    await evening.pass(600 * SECOND);
    expect(evening.view.moveCount).toBe(3);
  });

  it("may stand in after 30 s on a turn or 30 s away, and not before", async () => {
    const evening = new Evening();
    const [, ana, mo] = await evening.start("Kim", "Ana", "Mo");
    const stalled = () => evening.view.seats.map((seat) => seat.stalled);
    await evening.pass(10 * SECOND);
    await mo.drop();
    await evening.pass(20 * SECOND - 1);
    expect(await ana.ask("standIn", { seat: 0 })).toBe("notStalled");
    await evening.pass(1);
    expect(stalled()).toEqual([true, false, false]);
    await evening.pass(10 * SECOND);
    expect(stalled()).toEqual([true, false, true]);
  });
});

describe("Time Attack on one phone", () => {
  async function sharing(rules, names) {
    const evening = new Evening({ goal: "timeAttack", tiles: "odds", rounds: 2, ...rules });
    const [phone] = await evening.seat("Kim");
    for (const name of names) await phone.do("addPlayer", { name });
    await phone.do("settings", { turnClock: 15 });
    await phone.do("start");
    return evening;
  }

  it.each([
    [{}, ["Ana"], [0]],
    [{ format: "twoVsTwo" }, ["Ana", "Mo", "Robin"], [0, 2]],
  ])("has the turn clock play the first side out, and never start the next: %j", async (rules, names, first) => {
    const evening = await sharing(rules, names);
    expect([evening.view.toMove, evening.view.seats[1].deadline]).toEqual([0b11, 0]);
    await evening.pass(100 * SECOND);
    expect(evening.view.seats[1].stalled).toBe(false);
    await evening.pass(7200 * SECOND);
    expect([...new Set(evening.disk.moves.map(({ seat }) => seat))]).toEqual(first);
    expect([evening.view.toMove, evening.view.seats[1].stalled]).toEqual([0b10, true]);
  });
});
