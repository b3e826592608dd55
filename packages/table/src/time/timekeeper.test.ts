import { describe, expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

const TIME_ATTACK = { goal: "timeAttack" };

/** Kim has rolled, so her time is running. */
async function race(...rivals) {
  const evening = new Evening(TIME_ATTACK);
  const [kim, ...others] = await evening.start("Kim", ...rivals);
  await evening.pass(2 * SECOND);
  await kim.move();
  async function timeSoFar() {
    await kim.move();
    return evening.disk.moves.at(-1).at - evening.disk.moves[0].at;
  }
  return { evening, kim, others, timeSoFar };
}

describe("a racer's time", () => {
  it("is not given back by a reload", async () => {
    const { evening, kim, timeSoFar } = await race();
    await evening.pass(12_345);
    await kim.connect();
    expect(await timeSoFar()).toBe(12_345);
  });

  it.each([
    ["is out of memory", async () => {}],
    ["is on a TV", (evening) => evening.join("TV", { watch: true })],
  ])("runs on while they are away and the table %s", async (_how, prepare) => {
    const { evening, kim, timeSoFar } = await race();
    await prepare(evening);
    await kim.drop();
    await evening.pass(600 * SECOND);
    await kim.connect();
    expect(await timeSoFar()).toBe(600 * SECOND);
  });

  it("gains nothing by coming back to a table whose other players have gone", async () => {
    const { evening, kim, others, timeSoFar } = await race("Ana");
    await others[0].drop();
    await kim.connect();
    await evening.pass(3 * SECOND);
    expect(await timeSoFar()).toBe(3 * SECOND);
  });

  it("keeps what passed before a crash, and leaves out the downtime and the others' return", async () => {
    const { evening, kim, others, timeSoFar } = await race("Ana");
    await evening.pass(12 * SECOND);
    await evening.crash(3600 * SECOND);
    await evening.pass(SECOND);
    await kim.connect();
    await evening.pass(3 * SECOND);
    await others[0].connect();
    await evening.pass(SECOND);
    expect(await timeSoFar()).toBe(13 * SECOND);
  });

  it("counts an absence on both sides of a downtime", async () => {
    const { evening, kim, timeSoFar } = await race();
    await kim.drop();
    await evening.pass(40 * SECOND);
    await evening.crash(3600 * SECOND);
    await evening.pass(20 * SECOND);
    await kim.connect();
    expect(await timeSoFar()).toBe(60 * SECOND);
  });

  it("forgives only five seconds to someone who is slow to return after a crash", async () => {
    const { evening, kim, timeSoFar } = await race();
    await evening.crash(3600 * SECOND);
    await evening.pass(65 * SECOND);
    await kim.connect();
    expect(await timeSoFar()).toBe(60 * SECOND);
  });

  it("stands still in a pause, also over a reload, and the runs that it stopped are marked", async () => {
    const { evening, kim, others, timeSoFar } = await race("Ana");
    await evening.pass(7500);
    await others[0].do("pause", { paused: true });
    await others[0].drop();
    await kim.drop();
    await evening.pass(600 * SECOND);
    await kim.connect();
    await others[0].connect();
    await kim.do("pause", { paused: false });
    expect(await timeSoFar()).toBe(7500);
    await kim.do("history");
    expect([evening.view.pausedRuns, kim.heard.history.record.pausedRuns]).toEqual([0b01, [0]]);
    expect(kim.heard.history.record).not.toHaveProperty("clock");
  });
});

it("does not charge a bot with the absence of a person who has not begun", async () => {
  const evening = new Evening(TIME_ATTACK);
  const [kim] = await evening.seat("Kim");
  await kim.do("addBot");
  await kim.do("start");
  await evening.pass(1300);
  await kim.drop();
  await evening.pass(3600 * SECOND);
  await kim.connect();
  await evening.pass(1300);
  expect(evening.disk.moves.map(({ at }) => at)).toEqual([1300, 2600]);
});
