import { request } from "node:http";
import { join } from "node:path";
import { MAX_RECORD_BYTES, range } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import Libsql from "libsql";
import { pack } from "msgpackr";
import { describe, expect, it, onTestFinished } from "vitest";
import { OF_ADDRESS, OF_CONNECTION, OF_TABLE } from "../../src/limits/rates.ts";
import { openDatabase } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";
import { createTable, newToken, post, seatedTable, startedTable, until } from "../support/client.ts";
import { metric } from "../support/operator.ts";
import { frame, rawClient } from "../support/raw.ts";
import { ownServer } from "../support/suite.ts";

const limited = () => ownServer({ RATE_LIMITS: "on", TRUST_PROXY: "on" });
const from = (address) => ({ "X-Forwarded-For": `198.51.100.${address}` });
const reserve = (server, code, address, token = newToken()) =>
  post(`${server.url}/matchmake/joinById/${code}`, { token, name: "Guest", sit: false }, from(address));
const tally = (answers, status) => answers.filter((answer) => answer.status === status).length;

async function followers(server, code, count) {
  const crowd = await Promise.all(range(count).map(() => rawClient(server, code, { sit: false })));
  for (const { socket } of crowd) socket.send(frame("follow"));
  await until(() => crowd.every(({ counts }) => counts.chatLog));
  return crowd;
}

describe("a crowd", () => {
  it("hears each of its reactions, when all react at once", async () => {
    const server = await limited();
    const crowd = await followers(server, (await createTable(server)).code, 250);
    for (const { socket } of crowd) socket.send(frame("react", { emoji: "👏" }));
    await until(() => crowd.every(({ counts }) => counts.react === crowd.length));
  });

  it("can say only so much, and takes nothing from what the players may say", async () => {
    const server = await limited();
    const [kim] = await seatedTable(server, ["Kim"]);
    const crowd = await followers(server, kim.code, 30);
    const text = "👩‍👩‍👧‍👦".repeat(150);
    for (const { socket } of crowd) for (const _line of range(5)) socket.send(frame("chat", { text }));
    await until(() => crowd.some(({ counts }) => counts.tooFast));
    expect(crowd.find(({ counts }) => counts.tooFast).refusal.params).toEqual({ cause: "tooMuchTalk" });
    await kim.do("chat", { text });
  });

  it("gets in although everyone's join is asked twice", async () => {
    const server = await ownServer({ RATE_LIMITS: "on", TRUST_PROXY: "on", COLYSEUS_SEAT_RESERVATION_TIME: 600 });
    const { code } = await createTable(server);
    const answers = [];
    for (const index of range(700)) {
      const token = newToken();
      answers.push(...(await Promise.all(range(2).map(() => reserve(server, code, index % 7, token)))));
    }
    expect(tally(answers, 200)).toBe(1400);
  });
});

describe("a long game", () => {
  const MOVES = 19_000;

  /** Its rolls close nothing. They go straight into the store, since playing them would take minutes. */
  async function longGame(server) {
    const [kim] = await startedTable(server, ["Kim"], { rules: { goal: "goGo", tiles: "even" } });
    const { gameId } = kim.state;
    await server.kill();
    const store = new Store(await openDatabase({ dataDir: server.dataDir }, "serving"));
    const { lease } = await store.claim(kim.code, await store.epochOf(kim.code));
    const moves = range(MOVES).map((at) => ({ seat: 0, type: "roll", count: 2, dice: [1, 2], at }));
    await Promise.all(moves.map((move, index) => store.write({ lease, moves: [{ gameId, index, move, toMove: 1 }] })));
    await store.close();
    await server.start();
    return { kim, moves };
  }

  it("reaches a stock client in one answer, larger than may otherwise wait unread, and play goes on", async () => {
    const server = await limited();
    const { kim, moves } = await longGame(server);
    const back = await kim.rejoin(server);
    await back.move();
    const { record } = back.all("history")[0];
    expect([record.moves, back.closed, back.state.moveCount]).toEqual([moves, false, MOVES + 1]);
    expect(pack(record).length).toBeGreaterThan(LIMITS.unreadBytes);
  });

  it("is sent to one connection only so often, counted by its moves", async () => {
    const server = await limited();
    const { kim } = await longGame(server);
    const { socket, counts } = await rawClient(server, kim.code, { watch: true });
    let asked = 0;
    const ask = async (message) => {
      socket.send(frame("history", message));
      asked++;
      await until(() => (counts.history ?? 0) + (counts.tooFast ?? 0) === asked);
    };
    while (!counts.tooFast && asked < 19) await ask({});
    expect(counts.tooFast).toBe(1);
    expect(counts.history).toBeGreaterThanOrEqual(Math.floor(OF_CONNECTION.historyMoves.burst / MOVES));
    await ask({ from: MOVES - 10 });
    await ask({ limit: 10 });
    expect(counts.tooFast).toBe(1);
  });
});

it("lets a table start and abandon only so many games, also after loading it anew, and others start", async () => {
  const server = await limited();
  const [kim] = await seatedTable(server, ["Kim"]);
  let games = 0;
  for (; games < 40 && !(await kim.ask("start")); games++) await kim.do("abandon");
  expect(games).toBeGreaterThanOrEqual(OF_TABLE.abandons.burst);
  expect(kim.last("refused")).toMatchObject({ reason: "tooFast", params: { cause: "tooManyStarts" } });

  await kim.close();
  await expect.poll(() => metric(server, "dice_night_tables")).toBe(0);
  const back = await kim.rejoin(server);
  // Time alone may have earned it a game.
  for (games = 0; games < 5 && !(await back.ask("start")); games++) await back.do("abandon");
  expect(games).toBeLessThan(5);
  await startedTable(server, ["Ana"]);
});

it("reviews games while uploads stall, and ends those of the address that holds most", async () => {
  const server = await limited();
  const stall = (address, bytes) => {
    const headers = { ...from(address), "Content-Length": MAX_RECORD_BYTES };
    const upload = request(`${server.url}/api/review`, { method: "POST", headers, agent: false });
    const seen = { isEnded: false };
    const end = () => Object.assign(seen, { isEnded: true });
    upload.on("error", end).on("response", end).write(Buffer.alloc(bytes, " "));
    onTestFinished(() => upload.destroy());
    return seen;
  };
  const modest = stall(2, 1000);
  const greedy = range(20).map(() => stall(1, MAX_RECORD_BYTES - 1));
  await until(() => greedy.filter(({ isEnded }) => isEnded).length >= 4);
  const record = { format: 1, game: "dicen", rules: {}, players: ["Kim"], moves: [] };
  for (const address of [1, 2])
    expect((await post(`${server.url}/api/review`, record, from(address))).status).toBe(200);
  expect(modest.isEnded).toBe(false);
});

it("charges an address nothing for the joins that fail while the store is down", async () => {
  const server = await limited();
  const { code } = await createTable(server);
  const everyPhoneAsks = () => Promise.all(range(100).map(() => reserve(server, code, 1)));
  const locker = new Libsql(join(server.dataDir, "dice-night.sqlite"));
  onTestFinished(() => locker.close());
  locker.exec("pragma busy_timeout = 5000; begin exclusive");
  for (let asked = 0; asked <= LIMITS.requestsPerAddressPerMinute; asked += 100)
    expect(tally(await everyPhoneAsks(), 503)).toBe(100);
  locker.exec("rollback");
  expect(tally(await everyPhoneAsks(), 200)).toBe(100);
});

describe("codes that are tried all at once", () => {
  it("count as they would one by one, and the refusal says when to come back", async () => {
    const server = await limited();
    const startedAt = performance.now();
    const answers = await Promise.all(
      range(500).map(() => fetch(`${server.url}/api/tables/BCDFGH`, { headers: from(1) })),
    );
    const earned = ((performance.now() - startedAt) / 60_000) * OF_ADDRESS.wrongCodes.perMinute;
    expect(tally(answers, 404) - OF_ADDRESS.wrongCodes.burst).toBeLessThanOrEqual(earned);
    expect(tally(answers, 404) + tally(answers, 429)).toBe(500);
    expect(answers.find(({ status }) => status === 429).headers.get("Retry-After")).toMatch(/^[1-6]$/);
  });

  it("all pass where they are right", async () => {
    const server = await limited();
    const { code } = await createTable(server);
    expect(tally(await Promise.all(range(250).map(() => reserve(server, code, 1))), 200)).toBe(250);
  });
});
