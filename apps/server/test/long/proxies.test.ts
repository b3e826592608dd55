import { once } from "node:events";
import { range } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { createTable, newToken, post, until } from "../support/client.ts";
import { ownServer } from "../support/suite.ts";

const from = (addresses) => ({ "X-Forwarded-For": addresses });
const newTable = (server, headers) => post(`${server.url}/api/tables`, { game: "dicen", token: newToken() }, headers);
const warnings = ({ output }) => output.match(/proxy that is not trusted/g)?.length ?? 0;

it("counts by the address that a proxy on this machine added, and by none that a client put before it", async () => {
  const server = await ownServer({ RATE_LIMITS: "on" });
  const claiming = async (count) => (await newTable(server, from(`203.0.113.${count % 250}, 198.51.100.1`))).status;
  for (const count of range(LIMITS.tablesPerAddressPerHour)) expect(await claiming(count)).toBe(201);
  expect(await claiming(251)).toBe(429);
  expect((await newTable(server, from("198.51.100.2"))).status).toBe(201);
  expect(warnings(server)).toBe(0);
});

it("counts sockets by that address too", async () => {
  const server = await ownServer({ RATE_LIMITS: "on" });
  const { code } = await createTable(server);
  const reserve = (address) =>
    post(`${server.url}/matchmake/joinById/${code}`, { token: newToken(), watch: true }, from(address));
  for (const _socket of range(LIMITS.connectionsPerAddress)) {
    const { room, sessionId } = (await reserve("198.51.100.1")).body;
    const url = `ws://127.0.0.1:${server.port}/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    const socket = new WebSocket(url, { headers: from("198.51.100.1") });
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
  }
  expect([(await reserve("198.51.100.1")).status, (await reserve("198.51.100.2")).status]).toEqual([429, 200]);
});

it("says once that forwarded addresses come from a proxy that is not trusted", async () => {
  const server = await ownServer({ TRUST_PROXY: "off" });
  for (const count of range(3)) await newTable(server, from(`198.51.100.${count}`));
  await server.kill("SIGTERM");
  await until(() => server.output.includes("Stopped"));
  expect(warnings(server)).toBe(1);
});
