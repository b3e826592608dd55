import { range } from "@dice-night/engine";
import { JOIN_STATUS, LIMITS } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import { createTable, Guest, newToken, post, refusalOf, seatedTable, until } from "./support/client.ts";
import { frame, rawClient } from "./support/raw.ts";
import { ownServer } from "./support/suite.ts";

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

  it("can try only so many wrong codes, on either route, and behind a trusted proxy others go on", async () => {
    const server = await limited({ TRUST_PROXY: "on" });
    const { code } = await createTable(server);
    const guesser = from("198.51.100.1");
    const guess = (count) =>
      count % 2 ? reserve(server, "AAAA", guesser) : fetch(`${server.url}/api/tables/AAAA`, { headers: guesser });
    const [count, status] = await countUntilRefused(404, guess);
    expect([count >= LIMITS.wrongCodesPerAddressPerTenMinutes, status]).toEqual([true, 429]);
    // The allowance grows meanwhile, so it may have to be used up again.
    const rightAfterWrong = async () => (await guess(0)) && (await reserve(server, code, guesser)).status;
    await expect.poll(rightAfterWrong).toBe(429);
    expect((await reserve(server, code, from("198.51.100.2"))).status).toBe(200);
  });

  it("can make only so many requests", async () => {
    const server = await limited();
    expect(await countUntilRefused(200, () => fetch(`${server.url}/api/address`))).toEqual([
      LIMITS.requestsPerAddressPerMinute,
      429,
    ]);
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
