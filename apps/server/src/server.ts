import { createServer } from "node:http";
import type { Chance } from "@dice-night/table";
import { errorCode, Fault } from "./fault.ts";
import { Addresses } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { Limits } from "./limits/limits.ts";
import { Postman } from "./notices/postman.ts";
import { expireIdleTables } from "./ops/expiry.ts";
import { socketArrived } from "./ops/socket-watch.ts";
import { Rooms } from "./room/rooms.ts";
import type { Settings } from "./settings.ts";
import { createSolving } from "./solving/index.ts";
import { openDatabase } from "./store/open.ts";
import { Store } from "./store/store.ts";
import { nodeTime, tableLog } from "./table-services.ts";

/** Longer than a proxy keeps an idle connection, so that it never sends into one that is closing. */
const KEEP_ALIVE_MS = 65_000;

function explainListenError(error: unknown, { port, host }: Settings): unknown {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return new Fault(`Port ${port} is in use: stop the program that has it, or choose another with PORT or --port.`);
    case "EACCES":
      // Windows keeps whole ranges for Hyper-V.
      return port > 1023
        ? new Fault(`Port ${port} is reserved by the system: choose another with PORT or --port.`)
        : new Fault(`Port ${port} needs more rights: choose one above 1023 with PORT or --port.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
    case "EAFNOSUPPORT":
    case "EINVAL":
      return new Fault(`Set HOST or --host to an address of this machine, not "${host}".`);
    default:
      return error;
  }
}

/** Puts the parts together: the page, the API and the rooms on one port. */
export async function startServer(settings: Settings, pageFolder: string, chance: Chance) {
  const store = new Store(await openDatabase(settings, "serving"));
  const { uptime, serverLease } = store;
  await uptime.start();
  const solving = createSolving();
  const limits = new Limits(settings, store);
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: 15_000, requestTimeout: 60_000 });
  http.on("upgrade", socketArrived);
  const addresses = new Addresses(http, settings);
  const time = nodeTime(uptime.now);
  const postman = new Postman(store, settings, addresses, (code) => rooms.whoIsHere(code));
  const { timing } = settings;
  const services = { journal: store, chance, time, solving, log: tableLog, timing, mayNotify: postman.accepts };
  const rooms: Rooms = new Rooms(settings, store, services, http, limits);
  http.on(
    "request",
    createApp({ settings, store, rooms, analyst: solving.analyst, chance, limits, addresses, postman, pageFolder }),
  );

  const stopExpiry = await expireIdleTables(store, settings.idleTableDays, () => rooms.codesInUse);
  await rooms.listen(settings.port, settings.host).catch((error) => {
    throw explainListenError(error, settings);
  });
  // Last of all, so that a start which fails leaves an earlier server serving.
  await serverLease.take(settings.redisUrl !== undefined, () => void rooms.closeTables());
  postman.start();

  return {
    addresses,
    /** Finishes the commits under way and closes the sockets. */
    async close() {
      stopExpiry();
      serverLease.stop();
      // No new joins: they would load the tables that are being closed.
      http.close();
      http.closeAllConnections();
      await rooms.close();
      await uptime.stop();
      await postman.stop();
      await Promise.all([solving.close(), store.close()]);
    },
  };
}
