import { describe, expect, it } from "vitest";
import { Evening, LONG } from "../../test/kit.ts";
import { Match } from "./match.ts";

const GAMES = [
  ["tenThousand", { target: 50_000 }],
  ["dicen", LONG],
  ["dicen", { format: "twoVsTwo" }],
  ["dicen", { goal: "timeAttack" }],
];

/** All that a match knows, as a load would find it in JSON. */
function loaded(game, time) {
  const { snapshotAt: _, clock, ...known } = new Match(JSON.parse(JSON.stringify(game)), time);
  return { ...known, playMs: clock.now() };
}

describe.each(GAMES)("a long game of %s %j", (game, rules) => {
  it("loads from a snapshot and 100 moves at most to just what its whole record gives", async () => {
    const evening = new Evening(rules, { game });
    const devices = await evening.start("Kim", "Ana", "Mo", "Robin");
    const { disk, time } = evening;
    while (evening.view.phase === "playing" && disk.moves.length < 450) {
      await evening.pass(7);
      await devices.find((device) => device.nextMove()).move();
      if (disk.moves.length % 37 > 0) continue;
      await evening.crash();
      const { latestGame } = disk.claim("KWMP");
      expect(latestGame.moves.length).toBeLessThanOrEqual(100);
      expect(loaded(latestGame, time)).toStrictEqual(loaded({ stored: disk.game, moves: disk.moves }, time));
      for (const device of devices) await device.connect();
    }
    expect(disk.snapshot.moveCount).toBeGreaterThanOrEqual(100);
  });
});

it("keeps a snapshot true when the move that brought it lands unanswered and is undone", async () => {
  const evening = new Evening({ target: 50_000 }, { game: "tenThousand" });
  const devices = await evening.start("Kim", "Ana");
  const mover = () => devices.find((device) => device.nextMove());
  while (evening.disk.moves.length < 100) await mover().move();
  evening.afterWrite = () => Promise.reject(new Error("unanswered"));
  expect(await mover().ask("move", mover().nextMove())).toBe("storeFailed");
  evening.afterWrite = undefined;
  await evening.pass(1000);
  await evening.crash();
  await devices[0].connect();
  expect([evening.view.moveCount, evening.disk.snapshot.moveCount]).toEqual([100, 100]);
});
