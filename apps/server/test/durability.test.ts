import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { JOIN_STATUS } from "@dice-night/protocol";
import { Client } from "colyseus.js";
import Libsql from "libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  createTable,
  fetchRecord,
  Guest,
  post,
  refusalOf,
  seatedTable,
  startedTable,
  until,
} from "./support/client.ts";
import { databaseFile, health, metric, runSql } from "./support/operator.ts";
import { Party } from "./support/party.ts";
import { HOW_TO_GET, runOnPostgres, startPostgres } from "./support/services.ts";
import { describeWith, ownServer } from "./support/suite.ts";

/** A game that no single roll ends. */
const LONG = { rules: { goal: "goGo", format: "lordOfTheBoard" } };

async function expectRefusedThenPlayed(server, kim, repair) {
  const before = kim.state;
  expect(await kim.ask("move", kim.nextMove())).toBe("storeFailed");
  expect(await kim.ask("settings", { locked: true })).toBe("storeFailed");
  expect(kim.state).toEqual({ ...before, clockRunning: false });
  await expect.poll(() => health(server)).toBe(503);
  repair();
  await expect.poll(() => health(server)).toBe(200);
  await kim.move();
  expect((await fetchRecord(server, kim.state.gameId)).moves).toEqual(kim.shown.moves);
}

describe("a server that stops", () => {
  it("loses no shown move in 5 kills under full play", async () => {
    const party = await Party.start(await ownServer(), 3);
    await party.playsThroughKills(5);
    await party.expectNothingLost();
  });

  it("closes its sockets and exits cleanly on SIGTERM, and the tables carry on after it", async () => {
    const server = await ownServer();
    const party = await Party.start(server, 3);
    await party.playsOn();
    const [idle] = await seatedTable(server, ["Kim"]);
    const closeCode = new Promise((resolve) => idle.room.onLeave(resolve));
    expect(await server.kill("SIGTERM")).toBe(0);
    expect(await closeCode).toBe(1001);
    expect(server.output).toContain('"msg":"Stopped"');
    await server.start();
    await party.playsOn();
    await party.expectNothingLost();
  });

  it("comes back with the same seats, settings, commitment and entropy", async () => {
    const server = await ownServer();
    const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
    await kim.do("settings", { turnClock: 30, locked: true });
    await ana.do("entropy", { commitment: ana.state.commitment, value: "c0ffee" });
    const before = ana.state;
    await server.kill();
    await server.start();
    const [kimAgain, anaAgain] = [await kim.rejoin(server), await ana.rejoin(server)];
    expect(anaAgain.state).toEqual(before);
    await kimAgain.do("start");
    expect((await fetchRecord(server, kimAgain.state.gameId)).fairness.entropy).toEqual(["", "c0ffee"]);
  });
});

describe("a store that fails", () => {
  it("refuses the move while it is locked, changes nothing, and plays on afterwards", async () => {
    const server = await ownServer();
    const [kim] = await startedTable(server, ["Kim"], LONG);
    const other = new Libsql(databaseFile(server));
    other.exec("begin exclusive");
    await expectRefusedThenPlayed(server, kim, () => other.exec("rollback"));
  });

  it("keeps a table that cannot be loaded from affecting any other", async () => {
    const server = await ownServer();
    const [[kim], [ana], [mo]] = [
      await startedTable(server, ["Kim"], LONG),
      await startedTable(server, ["Ana"], LONG),
      await startedTable(server, ["Mo"], LONG),
    ];
    await ana.move();
    await server.kill();
    const database = new Libsql(databaseFile(server));
    database.prepare("update tables set data = '{' where code = ?").run(kim.code);
    database
      .prepare(`update moves set move = '{"seat":5,"type":"stop","at":0}' where game_id = ?`)
      .run(ana.state.gameId);
    await server.start();
    for (const broken of [kim, ana]) expect(await refusalOf(broken.rejoin(server))).toBe(JOIN_STATUS.unavailable);
    await (await mo.rejoin(server)).move();
    expect(await metric(server, "dice_night_tables")).toBe(1);
  });

  it("is refused untouched where a later release wrote it", async () => {
    const server = await ownServer();
    await server.kill("SIGTERM");
    runSql(databaseFile(server), "insert into kysely_migration values ('999-from-the-future', '2099-01-01')");
    const before = readFileSync(databaseFile(server));
    await expect(server.start()).rejects.toThrow(/Upgrade Dice Night .* later release/);
    expect(readFileSync(databaseFile(server)).equals(before)).toBe(true);
  });
});

if (process.platform === "linux") {
  describeWith(["prlimit"], "it comes with util-linux", "a disk that is full", () => {
    it("refuses the move, changes nothing, and plays on once there is room", async () => {
      const server = await ownServer();
      const [kim] = await startedTable(server, ["Kim"], LONG);
      const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
      limitFiles(1);
      await expectRefusedThenPlayed(server, kim, () => limitFiles("unlimited"));
    });
  });
}

describeWith(["initdb", "postgres"], HOW_TO_GET, "two processes on one database", () => {
  it("lets go of a table that another process took, although someone was just joining it", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const DATABASE_URL = await postgres.newDatabase();
    const first = await ownServer({ DATABASE_URL, COLYSEUS_SEAT_RESERVATION_TIME: 600 });
    const [kim] = await startedTable(first, ["Kim"], LONG);
    const { body: reservation } = await post(`${first.url}/matchmake/joinById/${kim.code}`, kim.options);
    await runOnPostgres(DATABASE_URL, "update tables set epoch = epoch + 1");
    kim.send("move", kim.nextMove());
    await until(() => kim.closed);
    await expect(new Client(first.url).consumeSeatReservation(reservation)).rejects.toThrow("expired");
    await (await kim.rejoin(first)).move();
  });
});

describe("an idle table", () => {
  it("leaves memory, and is loaded once however many join together", async () => {
    const server = await ownServer();
    const [kim] = await startedTable(server, ["Kim"], LONG);
    await kim.move();
    await kim.close();
    await expect.poll(() => metric(server, "dice_night_tables")).toBe(0);
    const tabs = await Promise.all(Array.from({ length: 10 }, () => kim.rejoin(server)));
    expect(await metric(server, "dice_night_tables")).toBe(1);
    await tabs[0].move();
    await until(() => tabs.every(({ state }) => state.moveCount === 2));
  });

  it("frees its code in time, and keeps its game as abandoned; a table in use stays", async () => {
    const server = await ownServer({ IDLE_TABLE_DAYS: 3 / 86_400 });
    const [inUse] = await startedTable(server, ["Ana"], LONG);
    const [kim] = await startedTable(server, ["Kim"], LONG);
    const never = await createTable(server);
    await kim.move();
    await kim.close();
    await expect.poll(async () => (await fetch(`${server.url}/api/tables/${kim.code}`)).status).toBe(404);
    await expect.poll(async () => (await fetch(`${server.url}/api/tables/${never.code}`)).status).toBe(404);
    expect(await refusalOf(Guest.join(server, kim.code))).toBe(JOIN_STATUS.unknownTable);
    expect(await fetchRecord(server, kim.state.gameId)).toMatchObject({ abandoned: true, moves: kim.shown.moves });
    await inUse.move();
  });
});
