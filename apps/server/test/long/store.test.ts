import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { newTableData, TABLE_DATA_VERSION } from "@dice-night/table";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { backUp } from "../../src/store/backup/backup.ts";
import { restore } from "../../src/store/backup/restore.ts";
import { openDatabase } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";
import { fairChance } from "../../src/table-services.ts";
import { ownFolder } from "../support/operator.ts";
import { HOW_TO_GET, startPostgres } from "../support/services.ts";
import { describeWith } from "../support/suite.ts";

const newTable = () => newTableData({ game: "dicen", rules: {}, creatorTokenHash: "hash", date: 0 }, fairChance);

const GAME = { id: "g1", status: "playing", game: "dicen", rules: {}, players: ["Zoë 🎲 '; --"] };
const move = (index, at = index) => ({
  gameId: GAME.id,
  index,
  move: { seat: 0, type: "stop", at },
  toMove: 1 + (index % 2),
});

async function open(location) {
  const database = await openDatabase(location, "serving");
  const store = new Store(database);
  onTestFinished(() => store.close());
  return { database, store };
}

async function withGame(store, code = "KWMP") {
  await store.createTable(code, newTable());
  const { lease, data } = await store.claim(code, 0);
  const table = { ...data, gameId: GAME.id };
  await store.write({ lease, table, game: GAME, moves: [move(0)] });
  return { lease, table };
}

function storeSuite(newLocation) {
  it("gives a code to one table only, and counts the codes of each length", async () => {
    const { store } = await open(await newLocation());
    const created = await Promise.all(["KWMP", "KWMP", "KWMPX"].map((code) => store.createTable(code, {})));
    expect(created.filter(Boolean)).toHaveLength(2);
    expect([await store.countCodes(4), await store.countCodes(6), await store.epochOf("BBBB")]).toEqual([1, 0, null]);
  });

  it("gives the next owner all that was written, in order", async () => {
    const location = await newLocation();
    const { store } = await open(location);
    const { lease, table } = await withGame(store);
    const later = Array.from({ length: 1500 }, (_, index) => move(1500 - index));
    await Promise.all(later.map((entry) => store.write({ lease, moves: [entry] })));
    await store.close();
    expect(await (await open(location)).store.claim("KWMP", 1)).toEqual({
      lease: { code: "KWMP", epoch: 2 },
      data: table,
      chat: [],
      latestGame: { stored: GAME, moves: [move(0), ...later.reverse()].map((entry) => entry.move) },
    });
  });

  it("lets one of two rivals claim a table, and no former owner write, whatever shares the commit", async () => {
    const { store } = await open(await newLocation());
    const { lease, table } = await withGame(store);
    const claims = (await Promise.all([store.claim("KWMP", 1), store.claim("KWMP", 1)])).filter(Boolean);
    expect(claims).toHaveLength(1);
    const writes = [
      { lease: claims[0].lease, moves: [move(1)] },
      { lease, table: { ...table, paused: true }, moves: [move(1, 99)] },
    ];
    expect(await Promise.all(writes.map((write) => store.write(write)))).toEqual([true, false]);
    expect((await store.games.read(GAME.id)).moves.map(({ at }) => at)).toEqual([0, 1]);
    expect((await store.readTable("KWMP")).paused).toBe(false);
    expect(await store.lostLeases([lease, claims[0].lease])).toEqual([lease]);
  });

  it("stores a write whole or not at all, and works on after one that fails", async () => {
    const { store } = await open(await newLocation());
    const { lease, table } = await withGame(store);
    await expect(store.write({ lease, table: { ...table, paused: true }, moves: [move(null)] })).rejects.toThrow();
    expect((await store.readTable("KWMP")).paused).toBe(false);
    expect(await store.write({ lease, moves: [move(1)] })).toBe(true);
  });

  it("drops a move that was stored but never shown, and knows who is to move after the latest", async () => {
    const { store } = await open(await newLocation());
    const { lease, table } = await withGame(store);
    await store.write({ lease, moves: [move(1)] });
    expect([await store.games.toMoveIn(GAME.id), await store.games.toMoveIn("other")]).toEqual([2, null]);
    expect([await store.readMoves(GAME.id, 0, 1), await store.readMoves(GAME.id, 1, 2)]).toEqual([
      [move(0).move],
      [move(1).move],
    ]);
    await store.write({ lease, table, game: GAME, keepMoves: 1 });
    expect([(await store.games.read(GAME.id)).moves, await store.games.toMoveIn(GAME.id)]).toEqual([[move(0).move], 1]);
  });

  it("counts the time for which it was served, and not the time between two servers", async () => {
    const { database } = await open(await newLocation());
    vi.useFakeTimers({ toFake: ["Date", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    const [first, second] = [new Store(database).uptime, new Store(database).uptime];
    await first.start();
    vi.advanceTimersByTime(3000);
    await first.stop();
    vi.advanceTimersByTime(2000);
    await second.start();
    vi.advanceTimersByTime(1000);
    expect(second.now()).toBe(4000);

    // The store was out of reach for an hour.
    vi.advanceTimersByTime(3_600_000);
    await second.stop();
    expect(second.now()).toBe(3000);
  });

  it("is not migrated by a backup", async () => {
    const location = await newLocation();
    const { database } = await open(location);
    await sql`delete from kysely_migration where name like '004-%'`.execute(database.db);
    for (const _attempt of [1, 2])
      await expect(openDatabase(location, "backingUp")).rejects.toThrow("release that last served");
  });

  it("expires tables that were idle while it was served, and keeps their games as abandoned", async () => {
    const { store } = await open(await newLocation());
    vi.useFakeTimers({ toFake: ["Date", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    await store.uptime.start();
    const codes = Array.from({ length: 600 }, (_, index) => `T${index}`);
    await Promise.all([withGame(store), ...codes.map((code) => store.createTable(code, {}))]);
    vi.setSystemTime(Date.now() + 365 * 86_400_000);
    expect(await store.removal.expireTables(3000)).toBe(0);

    // Tables that were last used under the wrong clock do not stay for a year either.
    await store.touch(codes);
    vi.setSystemTime(Date.now() - 365 * 86_400_000);
    vi.advanceTimersByTime(3001);
    await store.touch(["T0"]);
    expect(await store.removal.expireTables(3000)).toBe(600);
    expect([await store.epochOf("KWMP"), await store.epochOf("T0")]).toEqual([null, 0]);
    expect((await store.games.read(GAME.id)).stored.status).toBe("abandoned");
    await store.uptime.stop();
  });

  it("masks a banned name in its own table's games alone, also once that has expired and its code is another's", async () => {
    const { store } = await open(await newLocation());
    vi.useFakeTimers({ toFake: ["Date", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    await store.uptime.start();
    async function playAt(id, banned) {
      const table = { version: TABLE_DATA_VERSION, id, gameId: null, bans: [{ players: banned }], erasing: [] };
      const game = { ...GAME, id, players: ["Kim", "Mo"], table: { code: "KWMP", id, lineup: ["p0", "p1"] } };
      await store.createTable("KWMP", table);
      await store.write({ lease: (await store.claim("KWMP", await store.epochOf("KWMP"))).lease, game });
    }
    await playAt("first", ["p1"]);
    vi.advanceTimersByTime(3001);
    expect(await store.removal.expireTables(3000)).toBe(1);
    await playAt("second", ["p0"]);
    const games = [await store.readShownGame("first"), await store.readShownGame("second")];
    expect(games.map(({ players }) => players.join())).toEqual(["Kim,Tally", "Tally,Mo"]);
    await store.uptime.stop();
  });

  it("drops a game without a move in the commit that begins the next, and no other game", async () => {
    const { store } = await open(await newLocation());
    const { lease, table } = await withGame(store);
    const begin = (id, more) => store.write({ lease, table: { ...table, gameId: id }, game: { ...GAME, id }, ...more });
    const kept = async () =>
      (await Promise.all(["g1", "g2", "g3"].map((id) => store.games.read(id)))).flatMap(
        (game) => game?.stored.id ?? [],
      );
    await begin("g2");
    await begin("g2");
    await expect(begin("g3", { moves: [move(null)] })).rejects.toThrow();
    expect(await kept()).toEqual(["g1", "g2"]);
    await begin("g3");
    expect(await kept()).toEqual(["g1", "g3"]);
  });

  it("loads a snapshot and the moves after it, but only one that is whole and fits the record", async () => {
    const { store, database } = await open(await newLocation());
    const { lease } = await withGame(store);
    const snapshot = { moveCount: 2, lastMove: move(1).move };
    await store.write({ lease, moves: [move(1)] });
    await store.write({ lease, moves: [move(2)], snapshot });
    const load = async () => (await store.claim("KWMP", await store.epochOf("KWMP"))).latestGame;
    const fromSnapshot = { stored: GAME, snapshot, moves: [move(2).move] };
    expect(await load()).toEqual(fromSnapshot);

    for (const [damage, repair] of [
      ["update snapshots set data = data || ' '", "update snapshots set data = trim(data)"],
      ["update moves set move = replace(move, ':1}', ':7}')", "update moves set move = replace(move, ':7}', ':1}')"],
    ]) {
      await sql.raw(damage).execute(database.db);
      expect(await load()).toEqual(await store.games.read(GAME.id));
      await sql.raw(repair).execute(database.db);
      expect(await load()).toEqual(fromSnapshot);
    }
  });

  it("refuses a database of a later release", async () => {
    const location = await newLocation();
    const { database } = await open(location);
    await sql`insert into kysely_migration values ('999-later', '')`.execute(database.db);
    await database.close();
    await expect(openDatabase(location, "serving")).rejects.toThrow("later release");
  });

  it("restores its backup, over games only when told to, and ends the leases of a server that still runs", async () => {
    const [source, target] = [await open(await newLocation()), await open(await newLocation())];
    const { lease } = await withGame(source.store);
    await Promise.all(
      Array.from({ length: 2500 }, (_, index) => source.store.write({ lease, moves: [move(index + 1)] })),
    );
    await source.store.write({ lease, table: newTable() });
    const file = join(ownFolder(), "backup.sqlite");
    expect(await backUp(source.database, file)).toMatchObject({ tables: 1, games: 1, moves: 2501, damaged: [] });

    const running = await withGame(target.store);
    await expect(restore(file, target.database, false)).rejects.toThrow("--replace");
    await restore(file, target.database, true);
    expect(await target.store.games.read(GAME.id)).toEqual(await source.store.games.read(GAME.id));
    const { nextSecret, ...table } = await source.store.readTable("KWMP");
    expect(await target.store.readTable("KWMP")).toEqual({
      ...table,
      nextSecret: expect.not.stringContaining(nextSecret),
    });
    expect(await target.store.write({ lease: running.lease, moves: [move(1, 99)] })).toBe(false);
  });
}

describe("the store on SQLite", () => {
  storeSuite(async () => ({ dataDir: ownFolder() }));

  it("is on disk when a commit returns", async () => {
    const { db } = (await open({ dataDir: ownFolder() })).database;
    const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);
    expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2 }]);
  });

  if (process.platform === "linux") {
    it("keeps no file open once it is closed, nor does a backup or a restore", async () => {
      const dataDir = ownFolder();
      const { database, store } = await open({ dataDir });
      await withGame(store);
      const file = join(dataDir, "evening.backup");
      await backUp(database, file);
      await restore(file, database, true);
      const openFiles = () =>
        readdirSync("/proc/self/fd")
          .map((number) => `/proc/self/fd/${number}`)
          .flatMap((link) => (existsSync(link) ? readlinkSync(link) : []))
          .filter((path) => path.includes(dataDir) || path.includes("dice-night-restore"));
      expect(openFiles()).not.toEqual([]);
      await store.close();
      expect(openFiles()).toEqual([]);
    });
  }

  it("survives values that would make libsql abort the process", async () => {
    const { db } = (await open({ dataDir: ownFolder() })).database;
    expect((await sql`select ${true} as yes`.execute(db)).rows).toEqual([{ yes: 1 }]);
    await expect(sql`select ${{}}`.execute(db)).rejects.toThrow("cannot store");
  });
});

describeWith(["initdb", "postgres"], HOW_TO_GET, "the store on PostgreSQL", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());
  storeSuite(async () => ({ databaseUrl: await postgres.newDatabase() }));

  it("is migrated once by processes that start together", async () => {
    const location = { databaseUrl: await postgres.newDatabase() };
    const [first] = await Promise.all(Array.from({ length: 6 }, () => open(location)));
    expect((await sql`select count(*) from kysely_migration`.execute(first.database.db)).rows).toEqual([{ count: 6 }]);
  });
});
