// Tables at each stage of an evening, as earlier releases left them. `tables-1` is a backup that the first release made.
// `tables-2` is a server's own file, with a snapshot, later options, claims, links and a race's clock. Never change one.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { readRecord, replay } from "@dice-night/engine";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { fetchRecord, Guest, refusalOf, totalsOf, until } from "./support/client.ts";
import { diceNight } from "./support/command.ts";
import { fixture } from "./support/freeze.ts";
import { databaseFile, ownFolder } from "./support/operator.ts";
import { scratchDir, startServer } from "./support/server.ts";

describe.each(["tables-1", "tables-2"])("%s", (name) => {
  const tables = JSON.parse(readFileSync(fixture(`${name}.json`), "utf8"));
  const DATA_DIR = scratchDir();
  let server = null;

  beforeAll(async () => {
    copyFileSync(fixture(`${name}.sqlite`), databaseFile({ dataDir: DATA_DIR }));
    server = await startServer({ DATA_DIR, ASLEEP_MS: 60_000 });
  });

  afterAll(async () => {
    await server?.stop();
    rmSync(DATA_DIR, { recursive: true });
  });

  it("counts a table's sleep from its last write, whoever knocks, and gives it an invite", async () => {
    const { code, devices, banned } = Object.values(tables).find((table) => table.banned);
    const knock = (options) => refusalOf(Guest.join(server, code, { watch: true, ...options }));
    expect([await knock(), await knock({ token: banned }), await knock()]).toEqual([423, 403, 423]);
    await server.kill();
    await server.start();
    const member = await Guest.join(server, code, { token: devices[0].token, watch: true });
    await member.do("follow");
    expect([await knock(), await knock({ invite: member.last("place").invite })]).toEqual([423, "joined"]);
    await server.kill();
    await server.start();
  });

  it.each(Object.keys(tables))("opens %s as its players left it, and plays on", async (stage) => {
    const { code, devices, state, told, record, banned } = tables[stage];
    const { standings, ...messages } = told;
    const guests = [];
    for (const { token, name } of devices) guests.push(await Guest.join(server, code, { token, name, sit: false }));
    const [host] = guests;
    await host.do("follow");
    expect(guests.map(({ you }) => you)).toEqual(devices.map(({ you }) => you));
    const withOptions = ({ rules, ...rest }) => ({ ...rest, rules: JSON.parse(rules) });
    expect(withOptions(host.state)).toMatchObject(withOptions(state));
    expect(totalsOf(host.last("ranking"))).toEqual(totalsOf(standings));
    for (const [type, message] of Object.entries(messages)) expect(host.last(type), type).toEqual(message);
    if (banned) expect(await refusalOf(Guest.join(server, code, { token: banned }))).toBe(403);
    if (record) {
      expect(await fetchRecord(server, record.id)).toEqual(record);
      expect(readRecord(record)).toMatchObject(record);
    }

    if (state.phase !== "playing") await host.do("start");
    else if (state.paused) await host.do("pause", { paused: false });
    const { moveCount } = host.state;
    await until(() => guests.some((guest) => guest.nextMove()));
    await guests.find((guest) => guest.nextMove()).move();
    expect(replay(await fetchRecord(server, host.state.gameId)).steps.length).toBeGreaterThan(moveCount);
  });

  it("is restored with every table", async () => {
    const restored = await diceNight(["restore", fixture(`${name}.sqlite`)], { DATA_DIR: ownFolder() });
    expect(restored).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("5 tables, 4 games") });
  });
});

it("replays a saved game that has a seed", async () => {
  const replayed = await diceNight(["replay", "--json", fixture("seeded-format-1.json")]);
  expect(replayed.lines()).toMatchObject([{ over: true, seeded: true, fair: null, scores: [67] }]);
});
