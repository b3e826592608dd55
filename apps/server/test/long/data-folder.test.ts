import {
  chmodSync,
  copyFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { range } from "@dice-night/engine";
import { LONG } from "@dice-night/table/test-kit";
import { Client } from "colyseus.js";
import Libsql from "libsql";
import { describe, expect, it } from "vitest";
import { createTable, fetchRecord, newToken, startedTable, until } from "../support/client.ts";
import { diceNight } from "../support/command.ts";
import { databaseFile, expectOneSentence, health, metric, ownFolder, preloading, runSql } from "../support/operator.ts";
import { BIN } from "../support/server.ts";
import { slowDiskLibrary } from "../support/slow-disk.ts";
import { describeWith, ownServer } from "../support/suite.ts";

async function inPlay(env) {
  const server = await ownServer(env);
  const [kim] = await startedTable(server, ["Kim"], { rules: LONG });
  await kim.move();
  return { server, kim };
}

async function expectPlaysOn(kim, server) {
  const again = await kim.rejoin(server);
  expect((await fetchRecord(server, kim.state.gameId)).moves).toEqual(kim.shown.moves);
  await again.move();
}

function serveCopyOf(server) {
  const dataDir = ownFolder();
  copyFileSync(databaseFile(server), databaseFile({ dataDir }));
  return ownServer({ DATA_DIR: dataDir });
}

describe("after a clean stop", () => {
  it.each(["SIGTERM", "SIGINT", "SIGHUP"])("by %s, the database is one file that holds every game", async (signal) => {
    const { server, kim } = await inPlay();
    expect(await server.kill(signal)).toBe(0);
    expect(readdirSync(server.dataDir).sort()).toEqual(["dice-night.lock", "dice-night.sqlite"]);
    await expectPlaysOn(kim, await serveCopyOf(server));
  });

  it("that file is whole even while another program has it open", async () => {
    const { server, kim } = await inPlay();
    const other = new Libsql(databaseFile(server));
    other.prepare("select * from tables").all();
    await server.kill("SIGTERM");
    await expectPlaysOn(kim, await serveCopyOf(server));
    other.close();
  });
});

it("ends no table for a start with the clock a year ahead", async () => {
  const { server, kim } = await inPlay();
  await server.kill("SIGTERM");
  const yearAhead = preloading("const { now } = Date; Date.now = () => now() + 365 * 86_400_000;");
  const wrong = await ownServer({ DATA_DIR: server.dataDir }, { command: [process.execPath, ...yearAhead, BIN] });
  await wrong.kill("SIGTERM");
  await server.start();
  await expectPlaysOn(kim, server);
});

describe("a running server's files", () => {
  async function expectRefusing(server, kim) {
    expect(await kim.ask("move", kim.nextMove())).toBe("storeFailed");
    expect(await health(server)).toBe(503);
    await until(() => /dice-night\.sqlite\S* was deleted, moved or replaced/.test(server.output));
  }

  it("are missed at the very next move when deleted, and a new server in their place comes to no harm", async () => {
    const { server, kim } = await inPlay();
    rmSync(server.dataDir, { recursive: true });
    await expectRefusing(server, kim);
    const next = await inPlay({ DATA_DIR: server.dataDir });
    await expectRefusing(server, kim);
    await server.kill("SIGTERM");
    await next.server.kill();
    await next.server.start();
    await expectPlaysOn(next.kim, next.server);
  });

  it("can be moved back", async () => {
    const { server, kim } = await inPlay();
    const elsewhere = join(ownFolder(), "moved");
    renameSync(server.dataDir, elsewhere);
    await expectRefusing(server, kim);
    renameSync(elsewhere, server.dataDir);
    await expect.poll(() => health(server)).toBe(200);
    await kim.move();
  });

  it("lose nothing where only the log is deleted and the server is restarted", async () => {
    const { server, kim } = await inPlay();
    rmSync(`${databaseFile(server)}-wal`);
    await expectRefusing(server, kim);
    await server.kill("SIGTERM");
    await server.start();
    await expectPlaysOn(kim, server);
  });
});

describe("the start", () => {
  it("is refused beside a server on the same folder, even with its lock file deleted, but not after a kill", async () => {
    const { server, kim } = await inPlay();
    for (const slip of [() => {}, () => rmSync(join(server.dataDir, "dice-night.lock"))]) {
      slip();
      await kim.move();
      expectOneSentence(await diceNight([], { DATA_DIR: server.dataDir, PORT: 0 }), "Stop the other Dice Night server");
    }
    await server.kill("SIGKILL");
    await server.start();
    await expectPlaysOn(kim, server);
  });

  it("is refused on a database that lacks its end", async () => {
    const { server } = await inPlay();
    await server.kill("SIGTERM");
    truncateSync(databaseFile(server), statSync(databaseFile(server)).size - 2000);
    expectOneSentence(await diceNight([], { DATA_DIR: server.dataDir, PORT: 0 }), /restore a backup.*end is missing/);
  });
});

const isRoot = process.getuid?.() === 0;

describeWith(isRoot ? ["setpriv"] : [], "it comes with util-linux", "a read-only database", () => {
  // Root may write anywhere unless it gives that up.
  const command = [...(isRoot ? ["setpriv", "--bounding-set=-dac_override"] : []), process.execPath, BIN];

  it.each(["dice-night.sqlite", ""])("stops the start with advice that is enough (./%s)", async (name) => {
    const { server, kim } = await inPlay();
    await server.kill("SIGTERM");
    const path = join(server.dataDir, name);
    chmodSync(path, 0o500);
    const start = () => ownServer({ DATA_DIR: server.dataDir }, { command });
    await expect(start()).rejects.toThrow(`exited with 1:\nLet this user write to ${path}, or set DATA_DIR`);
    chmodSync(path, 0o700);
    await expectPlaysOn(kim, await start());
  });
});

it("loads a long game without folding its early moves again", async () => {
  const server = await ownServer();
  const guests = await startedTable(server, ["Kim", "Ana"], { game: "tenThousand", rules: { target: 50_000 } });
  const [kim] = guests.map((guest) => guest.autoplay());
  await until(() => kim.state.moveCount > 110);
  // A move that is still on its way is played before the pause, or refused.
  kim.send("pause", { paused: true });
  await until(() => kim.state.paused);
  await server.kill();
  // Only a load that starts after it gets past this.
  runSql(databaseFile(server), `update moves set move = '{"seat":5,"type":"stay","at":0}' where n = 0`);
  await server.start();
  const room = await new Client(server.url).joinById(kim.code, kim.options);
  const { moveCount, dice, toMove, seats } = kim.state;
  await expect
    .poll(() => room.state.toJSON())
    .toMatchObject({ moveCount, dice, toMove, seats: seats.map(({ score, moves, dice }) => ({ score, moves, dice })) });
});

it("keeps no game that was left without a move, once the next has begun", async () => {
  const { server, kim } = await inPlay();
  const ids = [kim.state.gameId];
  for (const _game of range(3)) {
    await kim.do("abandon");
    await kim.do("start");
    ids.push(kim.state.gameId);
  }
  const statuses = await Promise.all(ids.map(async (id) => (await fetch(`${server.url}/api/games/${id}`)).status));
  expect(statuses).toEqual([200, 404, 404, 200]);
});

if (process.platform === "linux") {
  describeWith(["cc"], "on Debian or Ubuntu `apt-get install gcc libc6-dev`", "a disk that takes its time", () => {
    it("holds up neither pings nor reads, and the loads that wait for it share a commit", async () => {
      const folder = ownFolder();
      const SYNC_HOLD = join(folder, "hold");
      const { server, kim } = await inPlay({ LD_PRELOAD: slowDiskLibrary(folder), SYNC_HOLD });
      const idle = await Promise.all(range(60).map(() => createTable(server)));
      const commits = () => metric(server, "dice_night_commit_seconds_count");

      // Without a socket, whose arrival would be a write of its own.
      const body = JSON.stringify({ token: newToken(), watch: true });
      const reserve = (code) => fetch(`${server.url}/matchmake/joinById/${code}`, { method: "POST", body });

      writeFileSync(SYNC_HOLD, "");
      kim.send("move", kim.nextMove());
      const joins = Promise.all(idle.map(({ code }) => reserve(code)));
      for (const { code } of idle) expect((await fetch(`${server.url}/api/tables/${code}`)).status).toBe(200);
      kim.send("ping");
      await until(() => kim.last("pong"));
      expect(kim.state.moveCount).toBe(1);
      const before = await commits();

      rmSync(SYNC_HOLD);
      expect(new Set((await joins).map(({ status }) => status))).toEqual(new Set([200]));
      await until(() => kim.state.moveCount === 2);
      expect((await commits()) - before).toBeLessThan(10);
    });
  });
}
