import { range } from "@dice-night/engine";
import { expect, it, vi } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

async function gameOf(moves) {
  const evening = new Evening();
  const [kim] = await evening.start("Kim");
  for (const _move of range(moves)) await kim.move();
  const ask = async (request) => {
    await kim.do("history", request);
    return kim.heard.history.record.moves;
  };
  return { evening, kim, ask, reads: vi.spyOn(evening.disk, "readMoves") };
}

it("answers with the whole game, or with any page of it", async () => {
  const { evening, ask } = await gameOf(10);
  const { moves } = evening.disk;
  expect(await ask({ from: 6, limit: 3 })).toEqual(moves.slice(6, 9));
  expect(await ask({ limit: 4 })).toEqual(moves.slice(0, 4));
  expect(await ask({ from: 2, limit: 100 })).toEqual(moves.slice(2));
  expect(await ask()).toEqual(moves);
  expect([await ask({ limit: 0 }), await ask({ from: 11 })]).toEqual([[], []]);
});

it("reads each move once for all who ask together, and then keeps nothing", async () => {
  const { evening, kim, ask, reads } = await gameOf(10);
  for (const _request of range(30)) await ask();
  await kim.move();
  expect(await ask()).toEqual(evening.disk.moves);
  await evening.pass(6 * SECOND);
  await ask();
  expect(reads.mock.calls.map(([_game, ...span]) => span.join("-"))).toEqual(["0-10", "10-11", "0-11"]);
});

it("never answers with the moves of the game before", async () => {
  const { evening, kim, ask } = await gameOf(3);
  await ask();
  await kim.do("abandon");
  await kim.do("start");
  evening.chance.loaded = [[6, 6]];
  await kim.move();
  expect(await ask()).toEqual(evening.disk.moves);
});
