// Preloaded into each measured server: reports its CPU time, bytes sent and memory on a port of its own.
import { subscribe } from "node:diagnostics_channel";
import { createServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

const port = Number(process.env.PROBE_PORT);
const open = new Set();
let sentByClosed = 0;

async function report(collectGarbage) {
  for (let pass = 0; collectGarbage && pass < 3; pass++) {
    globalThis.gc();
    await delay(200);
  }
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const sent = [...open].reduce((total, socket) => total + socket.bytesWritten, sentByClosed);
  const sleeps = process.resourceUsage().voluntaryContextSwitches;
  return { cpuMs: (user + system) / 1000, sleeps, sent, rss, live: heapUsed + external };
}

if (isMainThread) {
  subscribe("net.server.socket", ({ socket }) => {
    if (socket.localPort === port) return;
    open.add(socket);
    socket.once("close", () => {
      open.delete(socket);
      sentByClosed += socket.bytesWritten;
    });
  });
  createServer(async (request, response) => {
    response.setHeader("Connection", "close").end(JSON.stringify(await report(request.url === "/collected")));
  }).listen(port, "127.0.0.1");
}
