// Every later release must open these fixtures. Add one for each new version, and never change an old one:
// FREEZE=database-8 npx vitest run compatibility
import { copyFileSync, readFileSync } from "node:fs";
import { gameById } from "@dice-night/engine";
import { describe, expect, it } from "vitest";
import { fetchRecord, Guest, totalsOf, until } from "./support/client.ts";
import { diceNight } from "./support/command.ts";
import { fixture, freezeDatabase } from "./support/freeze.ts";
import { asMember, browser } from "./support/lasting.ts";
import { databaseFile, ownFolder } from "./support/operator.ts";
import { ownServer } from "./support/suite.ts";

const json = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

if (process.env.FREEZE) it("makes new fixtures", () => freezeDatabase(process.env.FREEZE));

const VERSIONS = ["database-1", "database-2", "database-3", "database-4", "database-5", "database-6", "database-7"];

// In one command, which solves a rule set once for all its games.
it("replays every saved game to its result, and reviews it", async () => {
  const games = VERSIONS.flatMap((name) => Object.entries(json(`${name}.json`).scores));
  const linesOf = async (command) =>
    (await diceNight([command, "--json", ...games.map(([file]) => fixture(file))])).lines();
  expect(await linesOf("replay")).toMatchObject(games.map(([, scores]) => ({ over: true, fair: true, scores })));
  expect(await linesOf("review")).toMatchObject(games.map(([, { length }]) => ({ seats: { length } })));
});

describe.each(VERSIONS)("%s", (name) => {
  const { code, tokens, state, standings, scores, streamed, hostless, lasting } = json(`${name}.json`);

  const arrivals = {
    "as the server's file": async (dataDir) => copyFileSync(fixture(`${name}.sqlite`), databaseFile({ dataDir })),
    "as a backup": async (DATA_DIR) =>
      expect(await diceNight(["restore", fixture(`${name}.sqlite`)], { DATA_DIR })).toMatchObject({
        status: 0,
        stderr: "",
      }),
  };

  it.each(Object.keys(arrivals))(
    "opens %s with its finished games, and its game in play is played to the end",
    async (way) => {
      const DATA_DIR = ownFolder();
      await arrivals[way](DATA_DIR);
      const server = await ownServer({ DATA_DIR });
      for (const saved of Object.keys(scores).map(json))
        expect(await fetchRecord(server, saved.id)).toMatchObject(saved);

      const players = [];
      for (const token of tokens) players.push(await Guest.join(server, code, { token, name: undefined }));
      expect(players.map(({ you }) => you)).toEqual([
        { seats: [0], host: true },
        { seats: [1], host: false },
      ]);
      await players[0].do("follow");
      expect(players[0].state).toMatchObject(state);
      expect(totalsOf(players[0].last("ranking"))).toEqual(totalsOf(standings));
      const { overall } = (await asMember(server, players[0], "/season")).body;
      const figures = (rows) => rows.map(({ games, wins }) => `${wins}/${games}`).sort();
      expect(figures(overall)).toEqual(figures(standings));
      expect(Object.keys(JSON.parse(players[0].state.rules))).toEqual(Object.keys(gameById(state.game).options));
      for (const player of players) player.autoplay();
      await until(() => players[0].state.phase === "over");
    },
  );

  if (!streamed) return;

  it.each(Object.keys(arrivals))(
    "keeps %s mascots, settings, the names behind a ban, and a table without a host",
    async (way) => {
      const DATA_DIR = ownFolder();
      await arrivals[way](DATA_DIR);
      const server = await ownServer({ DATA_DIR, ASLEEP_MS: Number.MAX_SAFE_INTEGER });
      const host = await Guest.join(server, streamed.code, { token: streamed.token, name: undefined });
      await host.do("follow");
      expect(host.state).toMatchObject(streamed.state);
      expect(await fetchRecord(server, host.state.gameId)).toMatchObject(streamed.record);
      const [{ person, names }] = host.last("bans");
      expect(names).toEqual(streamed.banned);
      await host.do("unban", { person });
      expect((await fetchRecord(server, host.state.gameId)).players.slice(-1)).toEqual(streamed.banned);

      expect((await Guest.join(server, hostless, { name: "Mo" })).you).toEqual({ seats: [0], host: true });
    },
  );

  if (!lasting) return;

  it.each(Object.keys(arrivals))(
    "keeps %s a kept table's seasons and chat, the push key and a browser's copy",
    async (way) => {
      const DATA_DIR = ownFolder();
      await arrivals[way](DATA_DIR);
      const server = await ownServer({ DATA_DIR });
      const host = await Guest.join(server, lasting.code, { token: lasting.token, name: undefined });
      await host.do("follow");
      expect([host.state, host.last("chatLog")]).toMatchObject([
        { tableName: "Thursday dice", season: 2, slow: true },
        [{ text: "Next week, then" }],
      ]);
      for (const [path, answer] of Object.entries(lasting.answers))
        expect((await asMember(server, host, path)).body).toMatchObject(answer);
      expect(await (await fetch(`${server.url}/api/push`)).json()).toEqual({ key: lasting.key });
      const { token, copy } = await browser(server, lasting.cookie).send({});
      expect([token, copy.length]).toEqual([lasting.token, lasting.copyLength]);
    },
  );
});
