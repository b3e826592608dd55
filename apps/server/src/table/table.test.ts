import { FACES, gameById, legalIntents, range } from "@dice-night/engine";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { readSettings } from "../settings.ts";
import { receive } from "./commands/index.ts";
import { newTableData } from "./data.ts";
import { beginGame } from "./games.ts";
import { Match } from "./match.ts";
import { seatGuest } from "./seating.ts";
import { Table } from "./table.ts";

const SECOND = 1000;
const { timing } = readSettings({});
const advisor = {
  prepare() {},
  botMove: (game, position, seat) => ({ intent: legalIntents(game, position, seat)[0] }),
};

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] }));
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A table whose time is under the test's control, over a store in memory. Kim is its creator. */
function scene(rules = { goal: "goGo", format: "lordOfTheBoard" }) {
  const disk = {
    data: newTableData("dicen", gameById("dicen").readRules(rules), "Kim"),
    game: null,
    moves: [],
    down: false,
  };
  const journal = {
    async write({ table, game, move, keepMoves }) {
      if (disk.down) throw new Error("down");
      Object.assign(disk, { data: table ?? disk.data, game: game ?? disk.game, moves: disk.moves.slice(0, keepMoves) });
      if (move) disk.moves[move.index] = move.move;
      await disk.afterWrite?.();
      return true;
    },
  };
  const self = {
    disk,
    load() {
      self.table?.close();
      const loaded = {
        lease: {},
        data: disk.data,
        latestGame: disk.game && { stored: disk.game, moves: [...disk.moves] },
      };
      self.table = new Table(loaded, { journal, advisor, timing }, { show: (view) => Object.assign(self, { view }) });
    },
    async join(name, options) {
      const { table } = self;
      const heard = {};
      const line = { send: (type, message) => Object.assign(heard, { [type]: message }), close() {} };
      const { connection, arrival } = table.connect({ tokenHash: name, name, ...options }, line);
      await arrival;
      const send = (type, message) => receive(table, connection, type, message);
      const move = () => {
        const { match } = table.ledger;
        const [seat] = heard.you.seats;
        return send("move", { ...legalIntents(match.game, match.position, seat)[0], n: match.tally(seat).moves });
      };
      return { heard, send, move, drop: () => table.disconnect(connection) };
    },
    async start(...names) {
      const people = [];
      for (const name of names) people.push(await self.join(name));
      await people[0].send("start");
      return people;
    },
  };
  self.load();
  return self;
}

describe("the turn clock", () => {
  it("is off by default", async () => {
    const table = scene();
    await table.start("Kim");
    await pass(3600 * SECOND);
    expect(table.view.moveCount).toBe(0);
  });

  it("has a bot play the late move, and counts from when it was switched on", async () => {
    const table = scene();
    const [kim] = await table.start("Kim");
    await pass(100 * SECOND);
    await kim.send("settings", { turnClock: 15 });
    expect(table.view.seats[0].deadline).toBe(115 * SECOND);
    await pass(15 * SECOND - 1);
    expect(table.disk.moves).toEqual([]);
    await pass(1);
    expect(table.disk.moves).toMatchObject([{ seat: 0, by: "clock" }]);
  });

  it("rests in a pause, while only spectators are connected, and while the store is down", async () => {
    const table = scene();
    const [kim] = await table.start("Kim");
    await kim.send("settings", { turnClock: 15 });
    await kim.send("pause", { paused: true });
    await pass(60 * SECOND);
    await kim.send("pause", { paused: false });

    table.disk.down = true;
    await kim.move();
    await pass(60 * SECOND);
    table.disk.down = false;
    await pass(5 * SECOND);
    expect(table.view.clockRunning).toBe(true);

    await table.join("TV", { watch: true });
    await kim.drop();
    await pass(60 * SECOND);
    expect(table.disk.moves).toEqual([]);
    await table.join("Kim");
    await pass(15 * SECOND);
    expect(table.disk.moves).toHaveLength(1);
  });
});

describe("bots", () => {
  it("move at a human pace, and rest while no player is connected", async () => {
    const table = scene({ goal: "timeAttack", format: "lordOfTheBoard" });
    const kim = await table.join("Kim");
    await kim.send("addBot");
    await kim.send("start");
    await pass(3 * timing.botDelayMs);
    expect(table.view.moveCount).toBe(3);
    await kim.drop();
    await pass(600 * SECOND);
    expect(table.view.moveCount).toBe(3);
  });

  it("may stand in after 30 s on a turn or 30 s away, and not before", async () => {
    const table = scene();
    const [, ana, mo] = await table.start("Kim", "Ana", "Mo");
    await pass(10 * SECOND);
    await mo.drop();
    await pass(20 * SECOND - 1);
    await ana.send("standIn", { seat: 0 });
    expect(ana.heard.refused.reason).toBe("notStalled");
    await pass(1);
    expect(table.view.seats.map(({ stalled }) => stalled)).toEqual([true, false, false]);
    await pass(10 * SECOND);
    expect(table.view.seats.map(({ stalled }) => stalled)).toEqual([true, false, true]);
  });
});

it("charges no Time Attack time for downtime, nor while the others are still coming back", async () => {
  const table = scene({ goal: "timeAttack" });
  const [kim] = await table.start("Kim", "Ana");
  await pass(2 * SECOND);
  await kim.move();
  table.load();
  await pass(3600 * SECOND);
  table.load();
  const kimAgain = await table.join("Kim");
  await pass(3 * SECOND);
  await table.join("Ana");
  await pass(SECOND);
  await kimAgain.move();
  expect(table.disk.moves.map(({ at }) => at)).toEqual([2 * SECOND, 3 * SECOND]);
});

describe("a commit that lands but goes unanswered", () => {
  it("is undone, even where it ended the game, and costs no time and no secret", async () => {
    const table = scene({ rounds: 1 });
    const [kim] = await table.start("Kim");
    const { disk } = table;
    disk.afterWrite = () =>
      disk.data.phase === "over" && new Promise((_resolve, reject) => setTimeout(reject, 5 * SECOND));
    while (!kim.heard.refused) await Promise.all([kim.move(), pass(5 * SECOND)]);
    const refusedAt = disk.moves.at(-1).at;
    expect([disk.moves.length, disk.game.status, table.view.phase]).toEqual([
      table.view.moveCount + 1,
      "playing",
      "playing",
    ]);
    await pass(SECOND);
    expect([disk.moves.length, disk.data.phase]).toEqual([table.view.moveCount, "playing"]);
    disk.afterWrite = undefined;
    await kim.move();
    expect([disk.moves.at(-1).at, disk.game.status]).toEqual([refusedAt, "over"]);
  });

  it("stands where the server dies before it can be undone, and the secret follows", async () => {
    const table = scene();
    const [kim] = await table.start("Kim");
    table.disk.afterWrite = () => Promise.reject(new Error("unanswered"));
    await kim.send("abandon");
    expect([kim.heard.refused.reason, table.disk.game.status]).toEqual(["storeFailed", "playing"]);
    table.disk.afterWrite = undefined;
    table.load();
    await table.join("Kim");
    await pass(SECOND);
    expect([table.view.phase, table.disk.game.status]).toEqual(["lobby", "abandoned"]);
  });
});

describe("hosting", () => {
  it("passes on after 20 s away, to the longest seated who is connected", async () => {
    const table = scene();
    const [kim, ana, mo] = [await table.join("Kim"), await table.join("Ana"), await table.join("Mo")];
    await Promise.all([kim.drop(), ana.drop()]);
    await pass(20 * SECOND - 1);
    expect(mo.heard.you.host).toBe(false);
    await pass(1);
    expect([mo.heard.you.host, table.view.hostName]).toEqual([true, "Mo"]);
  });

  it("never passes to someone who sat down while the host was away", async () => {
    const table = scene();
    await (await table.join("Kim")).drop();
    await table.join("Stranger");
    await pass(3600 * SECOND);
    table.load();
    const stranger = await table.join("Stranger");
    await pass(3600 * SECOND);
    expect(stranger.heard.you).toEqual({ seats: [1], host: false });
  });
});

it("rolls the faces, and the pairs of them, as evenly as fair dice would", () => {
  const pairs = new Array(36).fill(0);
  const games = 36_000;
  const data = newTableData("dicen", gameById("dicen").readRules(), "Kim");
  seatGuest(data, { person: "kim", name: "Kim" });
  for (const _game of range(games)) {
    // The secrets are the production ones, so no seed can fix them; the bounds are set wide instead.
    const match = new Match({ stored: beginGame(data), moves: [] });
    const [first, second] = match.attempt({ seat: 0, type: "roll", count: 2 }).move.dice;
    pairs[6 * (first - 1) + second - 1]++;
  }
  const chiSquare = (counts, expected) =>
    counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  const faces = FACES.map((face) =>
    range(6).reduce((total, other) => total + pairs[6 * (face - 1) + other] + pairs[6 * other + face - 1], 0),
  );
  // Fair dice exceed either bound less than once in a billion runs.
  expect(chiSquare(faces, games / 3)).toBeLessThan(52);
  expect(chiSquare(pairs, games / 36)).toBeLessThan(112);
});
