// Clients that cost their own process little. Each comes from an address that a trusted proxy would have forwarded.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { Protocol } from "colyseus.js";
import { pack, unpack } from "msgpackr";
import { WebSocket } from "ws";
import { METRICS_TOKEN } from "../../../apps/server/test/support/server.ts";
import { repeat } from "../load.ts";
import { newToken } from "../systems/dice-night.ts";

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

export const from = (address) => ({ "X-Forwarded-For": `198.51.100.${address}` });

/** A GET, or with a body a POST. Where the connection fails, the status is 0. */
export const ask = ({ url }, path, address, body) =>
  new Promise((resolve) => {
    const failed = () => resolve({ status: 0 });
    const headers = { ...from(address), ...(path === "/metrics" && { Authorization: `Bearer ${METRICS_TOKEN}` }) };
    request(url + path, { agent, method: body ? "POST" : "GET", headers }, async (response) => {
      const chunks = await response.toArray().catch(failed);
      resolve({ status: response.statusCode, json: () => JSON.parse(Buffer.concat(chunks)) });
    })
      .on("error", failed)
      .end(body && JSON.stringify(body));
  });

export async function until(condition, seconds = 60) {
  const deadline = performance.now() + 1000 * seconds;
  while (!condition() && performance.now() < deadline) await delay(10);
  return Boolean(condition());
}

export const reserve = (server, code, address, options) =>
  ask(server, `/matchmake/joinById/${code}`, address, { token: newToken(), name: "Guest", ...options });

/** `count` tells how many messages of a type it has had, or how many refusals as "refused". */
export async function open({ url }, { room, sessionId }, address) {
  const path = `/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(url.replace("http", "ws") + path, { headers: from(address) });
  const counts = new Map();
  const latest = new Map();
  socket.on("error", () => {});
  socket.on("message", (data) => {
    if (data[0] !== Protocol.ROOM_DATA) return;
    const typeEnd = 2 + (data[1] & 0x1f);
    const type = data.latin1Slice(2, typeEnd);
    counts.set(type, (counts.get(type) ?? 0) + 1);
    latest.set(type, data.subarray(typeEnd));
    client.heard?.(type);
  });
  const client = {
    socket,
    isOpen: () => socket.readyState === socket.OPEN,
    count: (type) => counts.get(type) ?? 0,
    last: (type) => unpack(latest.get(type)),
    send: (type, payload = {}) =>
      socket.send(Buffer.concat([Buffer.of(Protocol.ROOM_DATA), pack(type), pack(payload)])),
  };
  await once(socket, "message");
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  return client;
}

export const join = async (server, code, address, options) =>
  open(server, (await reserve(server, code, address, options)).json(), address);

export async function hostedTable(server, address, game = "dicen", rules = {}) {
  const token = newToken();
  const { code } = (await ask(server, "/api/tables", address, { game, rules, token })).json();
  return { code, host: await join(server, code, address, { token }) };
}

/** As many behind each address as it may have, near enough. */
export const addressOf = (index) => 10 + Math.floor(index / 250);

export async function followers(server, code, count) {
  const clients = await repeat(count, (index) => join(server, code, addressOf(index), { sit: false }));
  for (const client of clients) client.send("follow");
  await until(() => clients.every((client) => client.count("chatLog")));
  return clients;
}

/** Waits until the table has handled all that these clients have sent, or they have been dropped. */
export async function settled(clients) {
  await delay(100);
  const before = clients.map((client) => client.count("chatLog"));
  for (const client of clients) client.send("follow");
  await until(() => clients.every((client, index) => client.count("chatLog") > before[index] || !client.isOpen()), 30);
}
