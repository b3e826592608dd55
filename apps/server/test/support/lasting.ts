import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkDice, readRecord, replay } from "@dice-night/engine";
import { expect, it } from "vitest";
import { fetchRecord, Guest, newToken, post, refusalOf, seatedTable, until } from "./client.ts";
import { diceNight } from "./command.ts";
import { ownFolder } from "./operator.ts";
import { ownPushService } from "./push-service.ts";
import { ownServer } from "./suite.ts";

export const SHORT = { rules: { tiles: "odds", rounds: 1 } };

export async function asMember(server, guest, path = "", method = "GET") {
  const headers = { Authorization: `Bearer ${guest.options.token}` };
  const response = await fetch(`${server.url}/api/tables/${guest.code}${path}`, { method, headers });
  return { status: response.status, body: await response.json().catch(() => null) };
}

export async function playGame(guests) {
  const [host] = guests;
  const { gamesFinished } = host.state;
  for (const guest of guests) guest.autoplay();
  await host.do("start");
  await until(() => guests.every(({ state }) => state.gamesFinished > gamesFinished));
  await host.do("ping");
  return host.state.gameId;
}

/** A slow game in which it is Kim's turn, and Ana has subscribed and gone. */
export async function slowGame(server, push) {
  const [kim, ana] = await seatedTable(server, ["Kim", "Ana"], { rules: { goal: "goGo" } });
  await kim.do("settings", { slow: true });
  await ana.do("notify", { subscription: push.subscribe("Ana") });
  await ana.close();
  await kim.do("start");
  await until(() => kim.shown && !kim.state.seats[1].connected);
  return [kim, ana];
}

export async function takeTurn(guest) {
  do await guest.move();
  while (guest.nextMove());
}

export const browser = (server, cookie) => ({
  cookie,
  async send(body, headers) {
    const all = { "Content-Type": "application/json", ...(this.cookie && { Cookie: this.cookie }), ...headers };
    const response = await fetch(`${server.url}/api/device`, {
      method: "POST",
      headers: all,
      body: JSON.stringify(body),
    });
    this.setCookie = response.headers.get("set-cookie");
    this.cookie = this.setCookie?.split(";")[0] ?? this.cookie;
    return { status: response.status, ...(await response.json()) };
  },
});

/** All that a backup would hold, and for SQLite also the very bytes of its files. */
export async function everythingStored(env) {
  const folder = ownFolder();
  const files = env.DATA_DIR
    ? readdirSync(env.DATA_DIR).map((name) => readFileSync(join(env.DATA_DIR, name), "latin1"))
    : [];
  expect((await diceNight(["backup", join(folder, "backup")], env)).status).toBe(0);
  return [...files, readFileSync(join(folder, "backup"), "latin1")].join();
}

/** What a table that lasts needs of its database. `newEnv` names an empty one. */
export function lastingSuite(newEnv) {
  const statusOf = async (server, id) => (await fetch(`${server.url}/api/games/${id}`)).status;

  it("keeps a table with its seasons, chat, push key and copies through a backup, and lets an ordinary one expire", async () => {
    const push = await ownPushService();
    const env = { ...(await newEnv()), PUSH_ORIGINS: push.origin };
    const first = await ownServer(env);
    const guests = await seatedTable(first, ["Kim", "Ana"], SHORT);
    const [kim, ana] = guests;
    const ids = [await playGame(guests)];
    await kim.do("keep", { name: "Thursday dice" });
    await kim.do("newSeason");
    ids.unshift(await playGame(guests));
    await ana.do("chat", { text: "Next week, then" });
    await ana.do("notify", { subscription: push.subscribe("Ana") });
    const [ordinary] = await seatedTable(first, ["Mo"]);
    const [phone, token] = [browser(first), newToken()];
    for (const copy of [undefined, "My games"]) await phone.send({ token, revision: 0, copy });
    const { key } = await (await fetch(`${first.url}/api/push`)).json();
    expect((await asMember(first, ana)).body.kept).toMatchObject({ name: "Thursday dice", here: [{ name: "Kim" }] });
    await first.kill("SIGTERM");

    const [file, next] = [join(ownFolder(), "backup"), { ...env, ...(await newEnv()) }];
    expect([await diceNight(["backup", file], env), await diceNight(["restore", file], next)]).toMatchObject([
      { status: 0 },
      { status: 0 },
    ]);
    const server = await ownServer({ ...next, IDLE_TABLE_DAYS: 0.000002 });
    await expect.poll(async () => (await asMember(server, ordinary)).body.params?.cause).toBe("tableExpired");
    const { games } = (await asMember(server, ana, "/games")).body;
    const { position } = replay(await fetchRecord(server, ids[0]));
    expect(games).toMatchObject([
      {
        id: ids[0],
        season: 2,
        game: "dicen",
        players: ["Kim", "Ana"],
        scores: position.scores,
        winners: position.winners,
        ...SHORT,
      },
      { id: ids[1], season: 1 },
    ]);
    expect((await asMember(server, ana, `/games?before=${ids[0]}`)).body.games).toEqual(games.slice(1));
    await expect
      .poll(async () => (await asMember(server, ana, "/season?number=1")).body)
      .toMatchObject({ season: 1, latest: 2, games: 1, unreckoned: 0 });
    const stranger = { code: ana.code, options: { token } };
    const asked = [
      asMember(server, stranger, "/games"),
      asMember(server, stranger, "/season"),
      asMember(server, ana, "/season?number=3"),
      asMember(server, ana, "/games?before=x"),
    ];
    expect((await Promise.all(asked)).map(({ status }) => status)).toEqual([403, 403, 404, 404]);

    const back = await kim.rejoin(server);
    await back.do("call");
    expect(back.last("chatLog")).toMatchObject([{ name: "Ana", text: "Next week, then" }]);
    await until(() => push.received.length > 0);
    expect(push.received).toMatchObject([
      { notice: { kind: "gathering", tableName: "Thursday dice", names: ["Kim"] }, sender: { key } },
    ]);
    expect(await browser(server, phone.cookie).send({})).toMatchObject({ token, copy: "My games" });
  });

  it("lets a friend answer a claim from outside, and leaves no trace of someone forgotten or of a deleted table", async () => {
    const env = await newEnv();
    const server = await ownServer(env);
    const guests = await seatedTable(server, ["Kimberley", "Anastasia", "Mohammed"], SHORT);
    const [kim, ana, mo] = guests;
    const ids = [await playGame(guests), await playGame(guests)];
    await ana.do("chat", { text: "Something rash" });
    ana.send("forget", { ref: "forget" });
    await until(() => ana.last("done"));
    for (const id of ids) {
      const record = readRecord(await fetchRecord(server, id));
      expect([record.players, checkDice(record.fairness, record.moves).kind]).toEqual([
        ["Kimberley", "Anon", "Mohammed"],
        "fair",
      ]);
    }
    expect((await asMember(server, ana, "/games")).status).toBe(403);
    expect(await everythingStored(env)).not.toMatch(/Anastasia|Something rash/);

    await kim.do("settings", { locked: true });
    await kim.close();
    const spare = { code: kim.code, options: { token: newToken() } };
    const knock = (name) =>
      post(`${server.url}/api/tables/${kim.code}/claims`, { name }, { Authorization: `Bearer ${spare.options.token}` });
    await mo.do("follow");
    await until(() => !mo.state.seats[0].connected);
    expect(await knock("Nobody")).toEqual(await knock("kimberley"));
    await until(() => mo.last("place").answers);
    await mo.do("giveSeat", mo.last("place").answers[0]);
    const deleting = async (guest) => (await asMember(server, guest, "", "DELETE")).body?.reason;
    expect([await deleting(spare), await deleting(mo), await deleting(kim)]).toEqual([
      "tooSoon",
      "notCreator",
      "notCreator",
    ]);
    expect((await asMember(server, kim)).body.moved).toEqual(["Kimberley"]);
    await (await kim.rejoin(server)).do("answerMove", { player: mo.state.seats[0].player, undo: true });

    await fetch(`${server.url}/api/games/${ids[0]}/highlights`);
    expect((await asMember(server, kim, "", "DELETE")).status).toBe(204);
    await until(() => mo.closed);
    expect([
      await refusalOf(mo.rejoin(server)),
      await statusOf(server, ids[1]),
      await statusOf(server, `${ids[0]}/highlights`),
    ]).toEqual([404, 404, 404]);
    expect(await everythingStored(env)).not.toMatch(new RegExp(["Kimberley", "Mohammed", ...ids].join("|")));
  });

  it("erases single games and a table by command while the server runs, and links a new device to its creator", async () => {
    const env = await newEnv();
    const server = await ownServer(env);
    const guests = await seatedTable(server, ["Kim", "Ana"], SHORT);
    const ids = [await playGame(guests), await playGame(guests), await playGame(guests)];
    const { code } = guests[0];
    const declined = await diceNight(["erase", code], env, undefined, "n\n");
    expect(declined).toMatchObject({ status: 1, stdout: expect.stringMatching(/3 games\n.* stay/) });
    expect(await diceNight(["erase", "--yes", ids[0], "-no-such-game"], env)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("-no-such-game"),
    });
    expect(await diceNight(["erase", ids[0], ids[2]], env, undefined, "y\n")).toMatchObject({ status: 0, stderr: "" });
    expect(await Promise.all(ids.map((id) => statusOf(server, id)))).toEqual([404, 200, 404]);

    const [, transfer] = (await diceNight(["host", code.toLowerCase()], env)).stdout.match(/#seat=(\S+)/);
    await until(() => guests[0].closed);
    const host = await Guest.join(server, code, { transfer });
    await host.do("follow");
    expect([host.you, host.state.phase, host.last("ranking").map(({ games }) => games)]).toEqual([
      { seats: [0], host: true },
      "lobby",
      [1, 1],
    ]);

    expect((await diceNight(["erase", "--yes", code], env)).status).toBe(0);
    await until(() => host.closed);
    expect([(await asMember(server, host)).body.params.cause, await statusOf(server, ids[1])]).toEqual([
      "tableDeleted",
      404,
    ]);
  });
}
