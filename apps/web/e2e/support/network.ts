import { once } from "node:events";
import { connect, createServer } from "node:net";
import { HOST } from "./chromium.ts";

/** A way to the server that can fall silent without closing anything, as a phone's network does. */
export async function unreliableNetwork(server) {
  const sockets = new Set();
  const pairs = new Set();
  let isUp = true;

  function track(socket) {
    sockets.add(socket);
    return socket.on("error", () => socket.destroy());
  }

  const proxy = createServer((near) => {
    track(near);
    if (!isUp) {
      network.attemptsLost++;
      return;
    }
    const far = track(connect(server.port, "127.0.0.1"));
    near.pipe(far).pipe(near);
    pairs.add([near, far]);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  const network = {
    origin: `http://${HOST}:${proxy.address().port}`,
    attemptsLost: 0,

    /** What is open, and what is opened before `restore`, never answers again. */
    cut() {
      isUp = false;
      network.attemptsLost = 0;
      for (const [near, far] of pairs) {
        near.unpipe(far);
        far.unpipe(near);
      }
      pairs.clear();
    },

    restore() {
      isUp = true;
    },

    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
  return network;
}
