import type { Chance } from "@dice-night/table";
import { Fault } from "../fault.ts";
import { log } from "../ops/log.ts";
import { startServer } from "../server.ts";
import type { Settings } from "../settings.ts";
import { fairChance } from "../table-services.ts";
import { howToGoOnline, opening, wifiBanner } from "./banner.ts";

/** Past this, whatever still hangs is cut off; all that was shown is stored already. */
const SHUTDOWN_MS = 4000;

export interface Serving {
  readonly online?: boolean;
  /** Agrees to the download that going online may need. */
  readonly yes?: boolean;
  /** No setting and no message reaches this: only a test that imports `serve` can give another. */
  readonly chance?: Chance;
}

export async function serve(settings: Settings, pageFolder: string, serving: Serving): Promise<void> {
  const { online = false, yes = false, chance = fairChance } = serving;
  if (online && settings.redisUrl) throw new Fault("Leave out --online or REDIS_URL: a tunnel leads to one process.");
  log.level = settings.logLevel;
  // Colyseus leaves promises unawaited; one that fails concerns one table at most.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise was rejected unheard"));
  const server = await startServer(settings, pageFolder, chance);

  let stopping = false;
  async function stop(signal: string) {
    if (stopping) return;
    stopping = true;
    log.info({ signal }, "Stopping");
    setTimeout(() => process.exit(0), SHUTDOWN_MS);
    await server.close();
    log.info("Stopped");
    process.exit(0);
  }
  // SIGHUP is a terminal window being closed.
  process.on("SIGTERM", stop).on("SIGINT", stop).on("SIGHUP", stop);
  const { addresses } = server;
  log.info({ address: addresses.local, cluster: settings.redisUrl !== undefined }, "Serving");
  const rest = online ? [] : [wifiBanner(addresses), ...howToGoOnline(addresses)];
  console.log([opening(addresses, settings), ...rest].join("\n"));
  if (online) await (await import("./online.ts")).goOnline(addresses, settings.dataDir, yes);
}
