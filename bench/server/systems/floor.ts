import { once } from "node:events";
import { WebSocket } from "ws";
import { Screens } from "./screens.ts";

const MOVE = Buffer.alloc(30);

let tables = 0;

async function openTable(server) {
  const url = `ws://127.0.0.1:${server.port}/${tables++}`;
  const screens = new Screens();
  const sockets = Array.from({ length: 4 }, () => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  let [sent, received] = [0, 0];
  for (const socket of sockets) {
    socket.on("message", () => {
      received++;
      screens.changed();
    });
  }
  return {
    async ready() {},
    move() {
      sockets[sent++ % 4].send(MOVE);
      return screens.until(() => received === 4 * sent);
    },
    close: () => Promise.all(sockets.map((socket) => socket.close())),
  };
}

export const floor = { name: "bare ws", script: new URL("../peers/floor.js", import.meta.url), openTable };
