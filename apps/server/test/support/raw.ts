import { once } from "node:events";
import { Protocol } from "colyseus.js";
import { pack, unpack } from "msgpackr";
import { WebSocket } from "ws";
import { newToken, post } from "./client.ts";

/** A `ROOM_DATA` frame; a Buffer as the payload is sent as it is. */
export function frame(type, payload) {
  const body = payload === undefined ? [] : [Buffer.isBuffer(payload) ? payload : pack(payload)];
  return Buffer.concat([Buffer.of(Protocol.ROOM_DATA), pack(type), ...body]);
}

/**
 * A client that can send any bytes. `counts` tallies what it was sent: refusals by reason, the rest by type. `refusal`
 * is the latest.
 */
export async function rawClient(server, code, options = {}, socketOptions = {}) {
  const { body } = await post(`${server.url}/matchmake/joinById/${code}`, {
    token: newToken(),
    name: "Raw",
    ...options,
  });
  const socket = new WebSocket(
    `ws://127.0.0.1:${server.port}/${body.room.processId}/${code}?sessionId=${body.sessionId}`,
    socketOptions,
  );
  const client = { socket, counts: {}, closeCode: null };
  socket.on("error", () => {});
  socket.on("close", (closeCode) => Object.assign(client, { closeCode }));
  socket.on("message", (data) => {
    if (data[0] !== Protocol.ROOM_DATA) return;
    const typeEnd = 2 + (data[1] & 0x1f);
    const type = data.toString("utf8", 2, typeEnd);
    if (type === "refused") client.refusal = unpack(data.subarray(typeEnd));
    const kind = type === "refused" ? client.refusal.reason : type;
    client.counts[kind] = (client.counts[kind] ?? 0) + 1;
  });
  await once(socket, "message");
  if (options.confirm !== false) socket.send(Buffer.of(Protocol.JOIN_ROOM));
  return client;
}
