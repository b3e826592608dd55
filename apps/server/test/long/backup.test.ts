import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { checkDice } from "@dice-night/engine";
import { JOIN_STATUS } from "@dice-night/protocol";
import { LONG } from "@dice-night/table/test-kit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { fetchRecord, refusalOf, startedTable, until } from "../support/client.ts";
import { diceNight } from "../support/command.ts";
import { fixture } from "../support/freeze.ts";
import { databaseFile, expectOneSentence, ownFolder, runSql } from "../support/operator.ts";
import { scratchDir } from "../support/server.ts";
import { ownServer } from "../support/suite.ts";

async function playing(server) {
  const [guest] = await startedTable(server, ["Kim"], { rules: LONG });
  await guest.move();
  return guest;
}

function changed(name, change) {
  const file = join(ownFolder(), "evening.backup");
  writeFileSync(file, change(readFileSync(fixture(`${name}.sqlite`))));
  return file;
}

describe("a backup that is not what was written", () => {
  const DATA_DIR = scratchDir();
  const backUp = async () => {
    const file = join(DATA_DIR, "evening.backup");
    rmSync(file, { force: true });
    return (await diceNight(["backup", file], { DATA_DIR })).stdout;
  };
  let before = null;
  beforeAll(async () => {
    await diceNight(["restore", fixture("database-1.sqlite")], { DATA_DIR });
    before = await backUp();
    expect(before).toMatch(/[1-9]\d* moves/);
  });
  afterAll(() => rmSync(DATA_DIR, { recursive: true }));

  async function expectRefused(file, words = "Nothing was restored") {
    expectOneSentence(await diceNight(["restore", "--replace", file], { DATA_DIR }), words);
    expect(await backUp()).toBe(before);
  }

  // The first has no checksum.
  describe.each(["database-2", "database-3"])("like %s", (name) => {
    it.each([1, 2000, 4096])("is refused without its last %i bytes", (missing) =>
      expectRefused(changed(name, (bytes) => bytes.subarray(0, -missing))),
    );

    it("is refused with zeros for its end, as a download that broke off leaves it", () =>
      expectRefused(changed(name, (bytes) => bytes.fill(0, bytes.length - 2000))));
  });

  it("is refused as no database where it has been packed", () =>
    expectRefused(changed("database-3", gzipSync), "not a database"));

  it("is refused for one changed letter", () =>
    expectRefused(changed("database-3", (bytes) => bytes.fill("J", bytes.indexOf("Zoë"), bytes.indexOf("Zoë") + 1))));

  it("is restored where it was changed with SQL, which is how a table is mended", async () => {
    const file = changed("database-3", (bytes) => bytes);
    runSql(file, "update tables set data = replace(data, 'Zoë', 'Joë')");
    expect((await diceNight(["restore", file], { DATA_DIR: ownFolder() })).status).toBe(0);
  });
});

it("names each damaged table in a backup and a restore, and keeps all the rest", async () => {
  const server = await ownServer();
  const damages = [
    ({ code }) => `update tables set data = '{' where code = '${code}'`,
    ({ code }) => `update tables set data = '{"version":2}' where code = '${code}'`,
    ({ code }) => `update tables set data = cast(x'7bff00fe' as text) where code = '${code}'`,
    ({ state }) => `delete from games where id = '${state.gameId}'`,
    ({ state }) => `update moves set move = x'ff00' where game_id = '${state.gameId}'`,
    ({ state }) => `update moves set move = '{"seat":5,"type":"stop","at":0}' where game_id = '${state.gameId}'`,
  ];
  const [sound, ...broken] = await Promise.all([null, ...damages].map(() => playing(server)));
  await server.kill("SIGTERM");
  runSql(databaseFile(server), damages.map((damage, index) => damage(broken[index])).join(";"));
  await server.start();
  for (const guest of broken) expect(await refusalOf(guest.rejoin(server))).toBe(JOIN_STATUS.unavailable);

  const [folder, DATA_DIR] = [ownFolder(), ownFolder()];
  const file = join(folder, "evening.backup");
  for (const { status, stderr } of [
    await diceNight(["backup", file], { DATA_DIR: server.dataDir }),
    await diceNight(["restore", file], { DATA_DIR }),
  ]) {
    const named = [...stderr.matchAll(/^Table (\w+) is damaged/gm)].map(([, code]) => code);
    expect([status, named]).toEqual([0, broken.map(({ code }) => code).sort()]);
  }
  expect([readdirSync(folder), readdirSync(DATA_DIR)]).toEqual([["evening.backup"], ["dice-night.sqlite"]]);

  const restored = await ownServer({ DATA_DIR });
  await (await sound.rejoin(restored)).move();
  const [{ state, shown }] = broken;
  expect(await fetchRecord(restored, state.gameId)).toMatchObject({ abandoned: true, moves: shown.moves });
});

it("restores a killed server's own file with the moves that are still in its log", async () => {
  const server = await ownServer();
  const kim = await playing(server);
  await server.kill();
  const [copy, DATA_DIR] = [join(ownFolder(), "copy.sqlite"), ownFolder()];
  for (const suffix of ["", "-wal"]) copyFileSync(databaseFile(server) + suffix, copy + suffix);
  expect((await diceNight(["restore", copy], { DATA_DIR })).stdout).toContain("1 table, 1 game and 1 move ");
  await (await kim.rejoin(await ownServer({ DATA_DIR }))).move();
});

it("rolls a restored game from a new secret each time, keeps those in until its end, and lets it be checked", async () => {
  let server = await ownServer();
  let kim = await playing(server);
  const { gameId } = kim.state;
  const [published, restoredAt] = [[], []];
  async function abandoned() {
    await kim.do("abandon");
    return fetchRecord(server, gameId);
  }

  for (const moves of [0, 12, 12]) {
    const [file, DATA_DIR] = [join(ownFolder(), "evening.backup"), ownFolder()];
    await diceNight(["backup", file], { DATA_DIR: server.dataDir });
    if (moves > 0) restoredAt.push(kim.state.moveCount);
    const { fairness } = await abandoned();
    published.push((fairness.later?.at(-1) ?? fairness).secret);
    await diceNight(["restore", file], { DATA_DIR });
    server = await ownServer({ DATA_DIR });
    kim = await kim.rejoin(server);
    for (let move = 0; move < moves; move++) await kim.move();
  }

  const running = await fetchRecord(server, gameId);
  expect(JSON.stringify([running, kim.messages])).not.toContain("secret");
  const record = await abandoned();
  const { later, ...first } = record.fairness;
  expect(running.fairness.later).toEqual(later.map(({ from, commitment }) => ({ from, commitment })));
  expect(later.map(({ from }) => from)).toEqual(restoredAt);
  expect(published).not.toContain(later.at(-1).secret);
  expect(checkDice(first, record.moves).kind).toBe("changedRoll");

  const saved = join(ownFolder(), "game.json");
  writeFileSync(saved, JSON.stringify(record));
  expect((await diceNight(["replay", "--json", saved])).lines()).toMatchObject([{ fair: true, restoredAt: 2 }]);
  expect((await diceNight(["replay", saved])).stdout).toContain("after a restore: from move 2 on");
});

it("closes the tables of a server that runs during a restore, whose players come back to the restored ones", async () => {
  const server = await ownServer();
  const kim = await playing(server);
  const [file, env] = [join(ownFolder(), "evening.backup"), { DATA_DIR: server.dataDir }];
  await diceNight(["backup", file], env);
  await kim.move();
  expect((await diceNight(["restore", "--replace", file], env)).stderr).toBe("");
  await until(() => kim.closed);
  expect((await kim.rejoin(server)).state.moveCount).toBe(1);
});
