import { range } from "@dice-night/engine";
import { describe, expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

const TOGETHER = { turns: "together", tiles: "even" };
const OUT = [1, 2];
const NEVER_OUT = { turns: "together", goal: "goGo", format: "lordOfTheBoard" };

const timesOf = (evening) => evening.disk.moves.map(({ at }) => at);

async function withBots(rules, count, settings = {}, options) {
  const evening = new Evening(rules, options);
  const [kim] = await evening.seat("Kim");
  for (const _bot of range(count)) await kim.do("addBot");
  await kim.do("settings", settings);
  await kim.do("start");
  return { evening, kim };
}

async function goOut(evening, ...devices) {
  for (const device of devices) {
    evening.chance.loaded = [OUT];
    await device.move();
  }
}

describe("a table's pace", () => {
  it.each([
    ["slow", 1050],
    ["normal", 600],
    ["fast", 300],
  ])("%s gives a bot a pause of %i ms", async (pace, ms) => {
    const { evening } = await withBots(NEVER_OUT, 1, { pace });
    await evening.pass(2 * ms);
    expect(timesOf(evening)).toEqual([ms, 2 * ms]);
  });

  it.each([
    [100, [175, 350]],
    [0, Array(2).fill(0)],
  ])("scales a set pause of %i ms", async (botDelayMs, times) => {
    const timing = { botDelayMs, stallMs: Infinity, hostAwayMs: Infinity, regroupMs: 0 };
    const { evening } = await withBots(NEVER_OUT, 1, { pace: "slow" }, { timing });
    await evening.pass(350);
    expect(timesOf(evening).slice(0, 2)).toEqual(times);
  });

  it("does not act in Time Attack, and neither does a hurry", async () => {
    const { evening, kim } = await withBots({ goal: "timeAttack" }, 1, { pace: "fast" });
    await kim.do("hurry");
    await evening.pass(2600);
    expect(timesOf(evening)).toEqual([1300, 2600]);
  });

  it("holds bots between rounds, and takes a person's move at once", async () => {
    const { evening, kim } = await withBots(TOGETHER, 1);
    evening.chance.loaded = [OUT];
    await evening.pass(600);
    await goOut(evening, kim, kim);
    await evening.pass(3000);
    expect(timesOf(evening)).toEqual([600, 600, 600, 3600]);
  });
});

describe("a hurry", () => {
  it("makes bots move at once until only people are to move, and then lapses", async () => {
    const { evening, kim } = await withBots({ format: "lordOfTheBoard" }, 3);
    await kim.move();
    await kim.move();
    await kim.do("hurry");
    await evening.pass(0);
    expect([evening.view.moveCount, evening.view.toMove]).toEqual([8, 1]);

    await kim.do("hurry");
    await kim.move();
    await kim.move();
    await evening.pass(599);
    expect(evening.view.moveCount).toBe(10);
  });

  it("is for players alone, and waits out a pause", async () => {
    const { evening, kim } = await withBots(NEVER_OUT, 1);
    expect(await (await evening.join("Ana")).ask("hurry")).toBe("notSeated");
    await kim.do("pause", { paused: true });
    await kim.do("hurry");
    await evening.pass(60 * SECOND);
    expect(evening.view.moveCount).toBe(0);
  });
});

describe("the countdown", () => {
  async function fiveAtOnce(rules = TOGETHER, countdown = true) {
    const evening = new Evening(rules);
    const devices = await evening.start("Kim", "Ana", "Mo", "Robin", "Lee");
    await devices[0].do("settings", { countdown });
    return { evening, devices, deadlines: () => evening.view.seats.map(({ deadline }) => deadline) };
  }

  it("begins when most have finished, and a bot then plays the rest of the round", async () => {
    const { evening, devices, deadlines } = await fiveAtOnce();
    await goOut(evening, ...devices.slice(0, 2));
    await evening.pass(20 * SECOND);
    expect(deadlines()).toEqual([0, 0, 0, 0, 0]);
    await goOut(evening, devices[2]);
    expect(deadlines()).toEqual([0, 0, 0, 35_000, 35_000]);

    evening.chance.loaded = [[4, 6], OUT, OUT];
    await evening.pass(15 * SECOND - 1);
    expect(evening.view.moveCount).toBe(3);
    await evening.pass(60 * SECOND);
    expect(evening.disk.moves.slice(3).map(({ at, by }) => `${at} ${by}`)).toEqual(
      [35_000, 35_000, 35_600, 36_200].map((at) => `${at} clock`),
    );
    expect([evening.replayed.position.round, deadlines()]).toEqual([2, [0, 0, 0, 0, 0]]);
  });

  it("is not waited out for a phone that has been gone for a while, unless it comes back", async () => {
    const { evening, devices, deadlines } = await fiveAtOnce();
    await devices[4].drop();
    await evening.pass(20 * SECOND);
    await devices[3].drop();
    await evening.pass(10 * SECOND);
    await goOut(evening, ...devices.slice(0, 2));
    evening.chance.loaded = [OUT, [4, 6]];
    await devices[2].move();
    await evening.pass(1);
    expect(evening.disk.moves.slice(3)).toMatchObject([{ seat: 4, by: "clock" }]);
    await devices[4].connect();
    expect(deadlines()).toEqual([0, 0, 0, 45_000, 45_000]);
  });

  it("never cuts off someone who keeps up, and lets nobody drag on", async () => {
    const { evening, devices } = await fiveAtOnce({ ...TOGETHER, oddTotals: "skip", unluckySeven: "out" });
    for (const device of devices.slice(0, 4)) {
      evening.chance.loaded = [[3, 4]];
      await device.move();
    }
    async function movesMade(everyMs) {
      for (let count = 0; count < 30; count++) {
        evening.chance.loaded = Array(20).fill(OUT);
        await evening.pass(everyMs);
        if (evening.view.lastBy) return count;
        await devices[4].move();
      }
    }
    expect(await movesMade(2 * SECOND)).toBeUndefined();
    expect(await movesMade(6 * SECOND)).toBe(3);
  });

  it("does not rush someone who has help with the sums", async () => {
    const { evening, devices, deadlines } = await fiveAtOnce();
    await devices[3].do("assist", { on: true });
    await goOut(evening, ...devices.slice(0, 3));
    expect(deadlines()).toEqual([0, 0, 0, 0, 15_000]);
    await devices[0].do("assist", { seat: 4, on: true });
    expect(deadlines()).toEqual([0, 0, 0, 0, 0]);
  });

  it("is off where the host says so, and in Time Attack", async () => {
    const off = await fiveAtOnce(TOGETHER, false);
    await goOut(off.evening, ...off.devices.slice(0, 4));
    const timed = await fiveAtOnce({ ...TOGETHER, goal: "timeAttack" });
    for (const device of timed.devices.slice(0, 4)) while (device.nextMove()) await device.move();
    expect([...off.deadlines(), ...timed.deadlines()].filter(Boolean)).toEqual([]);
  });

  it.each([0, 10])("comes on by itself for one of two people among %i bots, once the other waits", async (bots) => {
    const evening = new Evening(TOGETHER);
    const [kim] = await evening.seat("Kim");
    for (const _bot of range(bots)) await kim.do("addBot");
    expect(evening.view.countdown).toBe(false);
    await evening.join("Idle");
    await kim.do("start");
    await evening.pass(60 * SECOND);
    expect([evening.view.countdown, evening.view.seats.filter(({ deadline }) => deadline)]).toEqual([true, []]);
    await goOut(evening, kim);
    expect(evening.view.seats.at(-1)).toMatchObject({ deadline: 75 * SECOND, deadlineKind: "countdown" });
    await evening.pass(30 * SECOND);
    expect(evening.replayed.position.round).toBe(2);
  });

  it("comes on for all who have stalled while another waits, however many they are", async () => {
    const evening = new Evening(TOGETHER);
    const [kim] = await evening.start("Kim", "Ana", "Mo");
    await goOut(evening, kim);
    evening.chance.loaded = [[4, 6]];
    await evening.pass(45 * SECOND - 1);
    expect(evening.view.seats.map(({ deadline }) => deadline)).toEqual([0, 45_000, 45_000]);
    await evening.pass(15 * SECOND);
    expect(evening.replayed.position.round).toBe(2);
  });

  it("leaves one of two teams its turn clock, and says that this is what runs", async () => {
    const evening = new Evening({ ...TOGETHER, format: "twoVsTwo" });
    const [kim] = await evening.start("Kim", "Ana", "Mo", "Robin");
    await kim.do("settings", { countdown: true, turnClock: 60 });
    await goOut(evening, kim);
    expect(evening.view.seats.map(({ deadline, deadlineKind }) => `${deadline} ${deadlineKind}`)).toEqual([
      "0 ",
      "60000 turnClock",
      "0 ",
      "0 ",
    ]);
  });

  it("runs, like the turn clock, only for whoever has a shared phone in hand", async () => {
    const evening = new Evening(TOGETHER);
    const [kim, ...others] = await evening.seat("Kim", "Ana", "Mo", "Robin");
    await kim.do("addPlayer", { name: "Lee" });
    await kim.do("settings", { countdown: true, turnClock: 30 });
    await kim.do("start");
    expect(evening.view.seats[4].deadline).toBe(0);
    await goOut(evening, ...others);
    await evening.pass(10 * SECOND);
    expect(evening.view.seats.map(({ deadline }) => deadline)).toEqual([15_000, 0, 0, 0, 0]);
    await goOut(evening, kim);
    expect(evening.view.seats[4].deadline).toBe(25_000);
  });
});

it("coaches only the seat that a move concerns, where all play at once", async () => {
  const evening = new Evening(NEVER_OUT);
  evening.advisor = { ...evening.advisor, advice: () => ({ choices: [] }) };
  const [kim, ana] = await evening.start("Kim", "Ana", "Mo");
  await kim.do("settings", { coach: true });
  await evening.pass(SECOND);
  await ana.move();
  const advised = kim.messages.filter(({ type }) => type === "advice").map(({ message }) => message.seat);
  expect(advised).toEqual([0, 1, 2, 1]);
});

describe("an expert", () => {
  async function withExpert(state) {
    const evening = new Evening(NEVER_OUT);
    const solver = { state, asked: 0 };
    const prepare = () => ++solver.asked && solver.state;
    evening.advisor = { ...evening.advisor, prepare };
    const [kim] = await evening.seat("Kim");
    await kim.do("addBot", { level: "expert" });
    return { evening, kim, solver };
  }

  it("has its solve begun in the lobby, and thinks until that is done, while the others play on", async () => {
    const { evening, kim, solver } = await withExpert("solving");
    expect(solver.asked).toBeGreaterThan(0);
    await kim.do("start");
    await kim.move();
    await evening.pass(60 * SECOND);
    expect(evening.view.seats.map(({ moves, thinking }) => `${moves} ${thinking}`)).toEqual(["1 false", "0 true"]);
    solver.state = "ready";
    await evening.table.adviseAgain();
    await evening.pass(0);
    expect(evening.view.seats[1]).toMatchObject({ moves: 1, thinking: false });
  });

  it("keeps a game from starting where the solver has no room, and asks again by itself for a solve that has failed", async () => {
    const { evening, kim, solver } = await withExpert("noRoom");
    expect([await kim.ask("start"), evening.view.phase]).toEqual(["solverBusy", "lobby"]);
    solver.state = "solving";
    await kim.do("start");
    await evening.pass(5 * SECOND);
    solver.state = "ready";
    await evening.pass(5 * SECOND);
    expect(evening.view.seats[1].moves).toBeGreaterThan(0);
  });
});
