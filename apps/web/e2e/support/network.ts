import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";
import { Transform } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { HOST } from "./chromium.ts";

/** Listens until the test ends, and gives the origin. */
async function listen(proxy, atTheEnd = onTestFinished) {
  const sockets = new Set();
  proxy.on("connection", (socket) => sockets.add(socket.on("error", () => socket.destroy())));
  atTheEnd(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return `http://${HOST}:${proxy.address().port}`;
}

/** A way to the server that can be slow, or fall silent without closing anything, as a phone's network does. */
export async function unreliableNetwork(server, atTheEnd) {
  const pairs = new Set();
  let isUp = true;
  let held = null;

  const lag = () =>
    new Transform({
      transform(chunk, _encoding, done) {
        // Jitter delays, but keeps the order.
        const delayMs = (network.roundTripMs / 2) * (1 + network.jitter());
        const due = delayMs > 0 && delay(delayMs);
        this.last = Promise.all([this.last, due, held]).then(() => void this.push(chunk));
        done();
      },
      flush(done) {
        Promise.resolve(this.last).then(() => done());
      },
    });

  const proxy = createServer({ noDelay: true }, (near) => {
    if (!isUp) {
      network.attemptsLost++;
      return;
    }
    const far = connect({ port: server.port, host: "127.0.0.1", noDelay: true }).on("error", () => near.destroy());
    near.on("close", () => pairs.has(pair) && far.destroy());
    near.pipe(lag()).pipe(far).pipe(lag()).pipe(near);
    const pair = [near, far];
    pairs.add(pair);
  });

  const network = {
    origin: await listen(proxy, atTheEnd),
    attemptsLost: 0,
    roundTripMs: 0,
    /** The share by which the next delay is off. */
    jitter: () => 0,

    /** Nothing passes until `release`, and nothing is lost. */
    hold() {
      held = new Promise((resolve) => (network.release = resolve));
    },

    /** What is open, and what is opened before `restore`, never answers again. */
    cut() {
      isUp = false;
      network.attemptsLost = 0;
      for (const end of [...pairs].flat()) end.unpipe();
      pairs.clear();
    },

    restore() {
      isUp = true;
    },
  };
  return network;
}

/** A proxy that was never told about WebSockets. While it has a `status`, it answers all but pages by itself, and a `gate` answers everything. */
export async function plainProxy(server) {
  const forward = createHttpServer((incoming, response) => {
    if (proxy.gate) return void proxy.gate(response);
    if (proxy.status && /^\/(api|matchmake)/.test(incoming.url)) {
      proxy.refusals++;
      response.writeHead(proxy.status, { "content-type": "text/html" }).end("<h1>Not here</h1>");
      return;
    }
    const { upgrade: _upgrade, connection: _connection, ...headers } = incoming.headers;
    const onward = request(`${server.url}${incoming.url}`, { method: incoming.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  });

  const proxy = {
    origin: await listen(forward),
    status: 0,
    refusals: 0,

    passSockets() {
      forward.on("upgrade", ({ url, rawHeaders }, near) => {
        const lines = rawHeaders.map((each, at) => (at % 2 === 0 ? `${each}: ` : `${each}\r\n`));
        const far = connect(server.port, "127.0.0.1").on("error", () => near.destroy());
        far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
        near.on("close", () => far.destroy());
        near.pipe(far).pipe(near);
      });
    },
  };
  return proxy;
}
