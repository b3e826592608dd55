import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";
import { Transform } from "node:stream";
import { onTestFinished } from "vitest";
import { HOST } from "./chromium.ts";

/** Listens until the test ends, and gives the origin. */
async function listen(proxy) {
  const sockets = new Set();
  proxy.on("connection", (socket) => sockets.add(socket.on("error", () => socket.destroy())));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return `http://${HOST}:${proxy.address().port}`;
}

/** A way to the server that can be slow, or fall silent without closing anything, as a phone's network does. */
export async function unreliableNetwork(server) {
  const pairs = new Set();
  let isUp = true;

  const lag = () =>
    new Transform({
      transform(chunk, _encoding, done) {
        setTimeout(() => this.push(chunk), network.roundTripMs / 2);
        done();
      },
      flush: (done) => setTimeout(done, network.roundTripMs / 2),
    });

  const proxy = createServer((near) => {
    if (!isUp) {
      network.attemptsLost++;
      return;
    }
    const far = connect(server.port, "127.0.0.1").on("error", () => near.destroy());
    near.on("close", () => pairs.has(pair) && far.destroy());
    near.pipe(lag()).pipe(far).pipe(lag()).pipe(near);
    const pair = [near, far];
    pairs.add(pair);
  });

  const network = {
    origin: await listen(proxy),
    attemptsLost: 0,
    roundTripMs: 0,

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

/** A proxy that was never told about WebSockets. While it has a `status`, it answers all but pages by itself. */
export async function plainProxy(server) {
  const forward = createHttpServer((incoming, response) => {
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
