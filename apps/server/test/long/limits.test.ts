import { range } from "@dice-night/engine";
import { JOIN_STATUS, LIMITS } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import { OF_ADDRESS, OF_SERVER } from "../../src/limits/rates.ts";
import { createTable, Guest, newToken, post, refusalOf, seatedTable, until } from "../support/client.ts";
import { frame, rawClient } from "../support/raw.ts";
import { ownServer, sharedServer } from "../support/suite.ts";

const limited = (env) => ownServer({ RATE_LIMITS: "on", ...env });
const from = (address) => ({ "X-Forwarded-For": address });
const newTable = (server, headers) => post(`${server.url}/api/tables`, { game: "dicen", token: newToken() }, headers);
const reserve = (server, code, headers, options) =>
  post(`${server.url}/matchmake/joinById/${code}`, { token: newToken(), watch: true, ...options }, headers);

/** How many attempts get the status before the first that does not, and what that one gets. */
async function countUntilRefused(status, attempt) {
  for (const count of range(2000)) {
    const answer = await attempt(count);
    if (answer.status !== status) return [count, answer.status];
  }
}

it("lets a party of 30 behind one address mistype, start tables, join, reload and talk", async () => {
  const server = await limited();
  const { code } = await createTable(server, { game: "tenThousand" });
  await Promise.all(
    range(30).map(async (index) => {
      for (const wrong of ["AAAA", "EEEE"])
        expect(await refusalOf(Guest.join(server, wrong))).toBe(JOIN_STATUS.unknownTable);
      for (const _table of range(2)) await createTable(server);
      const guest = await Guest.join(server, code, { name: `Guest ${index}` });
      for (const _reload of range(3)) await (await guest.rejoin(server)).do("chat", { text: "Hello" });
    }),
  );
});

describe("one address", () => {
  it("can start only so many tables, whatever address it claims to forward", async () => {
    const server = await limited({ TRUST_PROXY: "off" });
    const counted = await countUntilRefused(201, (count) => newTable(server, from(`198.51.100.${count}`)));
    expect(counted).toEqual([LIMITS.tablesPerAddressPerHour, 429]);
  });

  it("can make only so many requests", async () => {
    const server = await limited();
    const startedAt = performance.now();
    const answers = [];
    const ask = async () => answers.push(await fetch(`${server.url}/api/address`));
    while (answers.length < 4 * LIMITS.requestsPerAddressPerMinute && answers.every(({ ok }) => ok))
      await Promise.all(range(50).map(ask));
    const earned = ((performance.now() - startedAt) / 60_000) * LIMITS.requestsPerAddressPerMinute;
    const beyond = answers.filter(({ ok }) => ok).length - LIMITS.requestsPerAddressPerMinute;
    expect([beyond >= 0, beyond <= earned, answers.find(({ ok }) => !ok)?.status]).toEqual([true, true, 429]);
  });

  it("can hold only so many connections, and gets them back", async () => {
    const server = await limited();
    const { code } = await createTable(server);
    const clients = [];
    while (clients.length < LIMITS.connectionsPerAddress) clients.push(await rawClient(server, code, { watch: true }));
    expect((await reserve(server, code)).status).toBe(429);
    clients[0].socket.close();
    await expect.poll(async () => (await reserve(server, code)).status).toBe(200);
  });
});

describe("wrong codes", () => {
  /** Each test has addresses of its own, but the server's ceiling is theirs together. */
  const server = sharedServer({ RATE_LIMITS: "on", ASLEEP_MS: 0 });
  const guess = (address, count = 0) =>
    count % 2 ? reserve(server, "AAAA", address) : fetch(`${server.url}/api/tables/AAAA`, { headers: address });
  const status = async (...request) => (await reserve(server, ...request)).status;

  it("are limited on either route, and then a right code alone is refused too, but no link and nobody who was there", async () => {
    const { code, token, invite } = await createTable(server);
    const guesser = from("198.51.100.1");
    const [count, refused] = await countUntilRefused(404, (count) => guess(guesser, count));
    expect([count >= OF_ADDRESS.wrongCodes.burst, refused]).toEqual([true, 429]);
    // More than the address may make requests. Its allowance grows meanwhile, so it may have to be used up again.
    for (const _batch of range(26)) await Promise.all(range(50).map((count) => guess(guesser, count)));
    await expect.poll(async () => (await guess(guesser)) && status(code, guesser)).toBe(429);
    const look = await reserve(server, code, guesser, { watch: false });
    const invited = await reserve(server, code, guesser, { watch: false, invite });
    expect([look.body.params.invitation, invited.body.params.invitation.game]).toEqual([undefined, "dicen"]);
    const glance = await fetch(`${server.url}/api/tables/${code}`, {
      headers: { ...guesser, Authorization: `Bearer ${token}` },
    });
    expect([glance.status, await status(code, guesser, { token }), await status(code, guesser, { invite })]).toEqual([
      200, 200, 200,
    ]);
  });

  it("gain nothing by coming at once", async () => {
    const answers = await Promise.all(range(150).map((count) => guess(from("198.51.100.2"), count)));
    expect(answers.filter((answer) => answer.status === 404).length).toBeLessThan(OF_ADDRESS.wrongCodes.burst + 10);
  });

  it("do not include waiting at a sleeping table", async () => {
    const { code } = await createTable(server);
    const answers = await Promise.all(range(150).map(() => reserve(server, code, from("198.51.100.3"))));
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.reason}`))).toEqual(new Set(["423 asleep"]));
  });

  it("have a ceiling for the whole server, which binds only addresses that have missed", async () => {
    const { code } = await createTable(server);
    const missesOf = async (number) => (await countUntilRefused(404, () => guess(from(`203.0.113.${number}`))))[0];
    const misses = [];
    while (misses.length < 20) misses.push(await missesOf(misses.length));
    expect(misses.reduce((sum, each) => sum + each)).toBeLessThan(1.2 * OF_SERVER.wrongCodes.burst);
    expect(Math.min(...misses)).toBe(OF_ADDRESS.wrongCodesAtCeiling.burst);
    expect(await status(code, from("203.0.113.200"))).toBe(423);
  });
});

it("fills a table with only so many connections, and still lets its players in", async () => {
  const server = await limited({ TRUST_PROXY: "on", COLYSEUS_SEAT_RESERVATION_TIME: 600 });
  const [kim] = await seatedTable(server, ["Kim"]);
  const counted = await countUntilRefused(200, (count) => reserve(server, kim.code, from(`198.51.100.${count % 200}`)));
  expect(counted).toEqual([LIMITS.connectionsPerTable - 1, JOIN_STATUS.tableFull]);
  expect(await refusalOf(kim.rejoin(server))).toBe("joined");
});

it("refuses a burst of messages or chat, drops a flood, and serves the others meanwhile", async () => {
  const server = await limited();
  const [kim] = await seatedTable(server, ["Kim"]);
  const send = async (count, ...message) => {
    const client = await rawClient(server, kim.code);
    for (const _message of range(count)) client.socket.send(frame(...message));
    return client;
  };
  const [burst, chatter, flood] = [
    await send(3 * LIMITS.messageBurst, "ping"),
    await send(40, "chat", { text: "spam" }),
    await send(10_000, "ping"),
  ];
  await until(() => burst.counts.tooFast && chatter.counts.tooFast && flood.closeCode);
  expect(burst.counts.pong).toBeGreaterThanOrEqual(LIMITS.messageBurst);
  expect([burst.closeCode, chatter.closeCode]).toEqual([null, null]);
  await kim.do("chat", { text: "Still here" });
});
