import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { fetchRecord, startedTable, until } from "./support/client.ts";
import { diceNight } from "./support/command.ts";
import { askMetrics, expectOneSentence } from "./support/operator.ts";
import { BIN, freePort, METRICS_TOKEN } from "./support/server.ts";
import { ownServer, sharedServer } from "./support/suite.ts";

const server = sharedServer({ PUBLIC_URL: "https://dice.example/" });

function saved(name, content) {
  const file = join(server.dataDir, name);
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  return file;
}

async function playedRecord() {
  const [kim] = await startedTable(server, ["Kim"]);
  kim.autoplay();
  await until(() => kim.state.phase === "over");
  return fetchRecord(server, kim.state.gameId);
}

const OPENING = {
  format: 1,
  game: "dicen",
  players: ["Kim\u001b[2J"],
  moves: [{ seat: 0, type: "roll", count: 2, dice: [1, 2], at: 0 }],
};

describe("replay", () => {
  it("prints one line per file, in order, and goes on after one that fails", async () => {
    const files = [saved("broken.json", "{"), saved("opening.json", OPENING), "missing.json", server.dataDir];
    const { status, lines } = await diceNight(["replay", "--json", ...files]);
    const legal = [
      [
        [0, 1],
        [0, 2],
      ],
      [[0, 3]],
    ].map((tiles) => ({ seat: 0, type: "close", tiles }));
    expect(status).toBe(1);
    expect(lines()).toEqual([
      { error: expect.stringContaining("not valid JSON") },
      { over: false, scores: [0], winners: [], legal, fair: null, seeded: null },
      { error: "There is no such file." },
      { error: "This is a folder, not a file." },
    ]);
  });

  it("finds a served game fair, and catches one changed die even where the game stays legal", async () => {
    const record = await playedRecord();
    const index = record.moves.findIndex(({ dice }) => dice?.length === 2 && dice[0] !== dice[1]);
    const [first, second] = record.moves[index].dice;
    const moves = [...record.moves.slice(0, index), { ...record.moves[index], dice: [(first % 6) + 1, second] }];
    const files = [saved("fair.json", record), saved("changed.json", { ...record, moves })];
    expect((await diceNight(["replay", "--json", ...files])).lines().map(({ fair }) => fair)).toEqual([true, false]);
    expect((await diceNight(["replay", ...files])).stdout).toMatch(
      new RegExp(`won by Kim.*NOT FAIR. Move ${index + 1} `, "s"),
    );
  });

  it("says whether the dice follow from a seed", async () => {
    const rolling = (dice) => ({
      ...{ format: 1, game: "dicen", rules: {}, players: ["Kim"], seed: "daily:2027-01-01" },
      moves: [{ seat: 0, type: "roll", count: 2, dice, at: 0 }],
    });
    const files = [saved("seeded.json", rolling([4, 4])), saved("unseeded.json", rolling([3, 5]))];
    expect((await diceNight(["replay", "--json", ...files])).lines().map(({ seeded }) => seeded)).toEqual([
      true,
      false,
    ]);
  });

  it("lets no name steer the terminal", async () => {
    for (const command of ["replay", "review"]) {
      const { status, stdout } = await diceNight([command, saved("opening.json", OPENING)]);
      expect([status, stdout.includes("\u001b"), stdout.includes("Kim")]).toEqual([0, false, true]);
    }
  });
});

it("gives odds and a review that account for a solo score", async () => {
  const file = saved("solo.json", await playedRecord());
  const [[{ expectedPoints }], [{ seats }], [{ scores }]] = await Promise.all(
    [
      ["odds", "dicen"],
      ["review", file],
      ["replay", file],
    ].map(async (args) => (await diceNight([...args, "--json"])).lines()),
  );
  expect(4 * expectedPoints - seats[0].luck + seats[0].lost).toBeCloseTo(scores[0], 5);
  const [asJson, asPairs] = await Promise.all(
    [['{"tiles":"odds","lucky":true,"rounds":2}'], ["tiles=odds", "lucky=true", "rounds=2"]].map(async (rules) =>
      (await diceNight(["odds", "dicen", ...rules, "--json"])).lines(),
    ),
  );
  expect([asPairs, asPairs[0].expectedPoints !== expectedPoints]).toEqual([asJson, true]);
  const refused = await diceNight(["odds", "dicen", '{"tiles":"prime"}', "--json"]);
  expect([refused.status, refused.lines()]).toEqual([1, [{ error: expect.stringContaining('"tiles"') }]]);
});

describe("the start", () => {
  it("prints the addresses, a QR code and where the data lives", async () => {
    await until(() => server.output.includes("▄"));
    for (const fact of [server.url, "https://dice.example\n", server.dataDir]) expect(server.output).toContain(fact);
    expect(await (await fetch(`${server.url}/api/address`)).json()).toEqual({ url: "https://dice.example" });
  });

  it.each([
    [{ PORT: "eighty" }, "Set PORT to a whole number"],
    [{ RATE_LIMITS: "maybe" }, "Set RATE_LIMITS"],
    [{ BOT_DELAY_MS: "-1" }, "Set BOT_DELAY_MS"],
    [{ TRUST_PROXY: "nginx" }, "Set TRUST_PROXY"],
    [{ METRICS_TOKEN: "hunter2 and more" }, "Set METRICS_TOKEN"],
    [{ PUBLIC_URL: "dice.example" }, "Set PUBLIC_URL"],
    [{ PUBLIC_ADDRESS: "https://dice.example" }, "Set PUBLIC_ADDRESS"],
    [{ DATABASE_URL: "mysql://kim:hunter2@127.0.0.1/dice" }, "Set DATABASE_URL"],
    [{ REDIS_URL: "redis://127.0.0.1" }, "must share one database"],
  ])("stops with one sentence at %j", async (env, sentence) => {
    const { status, stderr } = await diceNight([], env);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]+\.\n$/)]);
    expect(stderr).toContain(sentence);
    expect(stderr).not.toContain("hunter2");
  });

  it("stops with one sentence where the port, the folder or the database will not do", async () => {
    const failures = [
      [["--port", server.port, "--data-dir", join(server.dataDir, "second")], {}, `Port ${server.port} is in use`],
      [["serve", "--data-dir", saved("a-file", "")], {}, "Set DATA_DIR"],
      [[], { DATABASE_URL: `postgres://kim:hunter2@127.0.0.1:${await freePort()}/dice` }, "Check DATABASE_URL"],
      [["replya"], {}, 'Unknown command "replya"'],
    ];
    for (const [args, env, sentence] of failures) {
      const { status, stderr } = await diceNight(args, env);
      expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(sentence)]]);
      expect(stderr).not.toContain("hunter2");
    }
  });
});

it("takes each setting as a flag, over its variable", async () => {
  const flags = ["--public-url", "https://flag.example", "--rate-limits=off"];
  const env = { PUBLIC_URL: "https://variable.example", RATE_LIMITS: "maybe" };
  const flagged = await ownServer(env, { command: [process.execPath, BIN, ...flags] });
  expect(await (await fetch(`${flagged.url}/api/address`)).json()).toEqual({ url: "https://flag.example" });
  expectOneSentence(await diceNight(["--asleep-ms", "soon"]), "Set ASLEEP_MS (--asleep-ms) to a whole number");

  const manual = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  const documented = manual.match(/## Settings.*?\n## /s)[0].match(/(?<=^\| `|^\| `\w+`, `)[A-Z_]+/gm);
  const { stdout } = await diceNight(["--help"]);
  const offered = [...stdout.matchAll(/--([a-z-]+) <value>/g)].map(([, flag]) =>
    flag.toUpperCase().replaceAll("-", "_"),
  );
  expect(offered.sort()).toEqual(documented.sort());
});

it("shows its metrics only to their token, and to nobody where none is set", async () => {
  const unset = await ownServer({ METRICS_TOKEN: "" });
  const statuses = async ({ url }) => {
    const asked = ["", "wrong", `${METRICS_TOKEN}x`, METRICS_TOKEN].map((token) => askMetrics(`${url}/metrics`, token));
    return (await Promise.all([fetch(`${url}/metrics`), ...asked])).map(({ status }) => status);
  };
  expect(await statuses(server)).toEqual([401, 401, 401, 401, 200]);
  expect(await statuses(unset)).toEqual([404, 404, 404, 404, 404]);
});

it("has --help and --version", async () => {
  expect((await diceNight(["--version"])).stdout.trim()).toBe(manifest.version);
  expect((await diceNight(["--help"])).stdout).toMatch(/serve.*replay.*odds.*review.*\.\/data/s);
});

it("backs up a running server, and restores a game that can be played on", async () => {
  const [kim] = await startedTable(server, ["Kim"], { rules: { goal: "goGo" } });
  await kim.move();
  const file = join(server.dataDir, "evening.backup");
  expect((await diceNight(["backup", file, "--data-dir", server.dataDir])).status).toBe(0);
  const backup = readFileSync(file);
  expect((await diceNight(["backup", file, "--data-dir", server.dataDir])).stderr).toContain("exists");

  const DATA_DIR = join(server.dataDir, "restored");
  expect((await diceNight(["restore", saved("notes.txt", "no database")], { DATA_DIR })).stderr).toContain(
    "Nothing was restored",
  );
  expect((await diceNight(["restore", file], { DATA_DIR })).status).toBe(0);
  expect(readFileSync(file).equals(backup)).toBe(true);
  const again = await kim.rejoin(await ownServer({ DATA_DIR }));
  expect(again.state.dice).toEqual(kim.state.dice);
  await again.move();
});
