import { renderUnicodeCompact } from "uqr";
import { log } from "../ops/log.ts";
import { type RunningServer, startServer } from "../server.ts";
import type { Settings } from "../settings.ts";
import { fairChance } from "../table-services.ts";

/** Past this, whatever still hangs is cut off; all that was shown is stored already. */
const SHUTDOWN_MS = 4000;

function banner({ addresses }: RunningServer, settings: Settings): string {
  const forPhones = addresses.forPhones();
  const { alternatives } = addresses;
  return [
    "",
    "Dice Night is running.",
    "",
    `  On this computer:  ${addresses.local}`,
    `  On phones:         ${forPhones ?? "not reachable; join a network and leave HOST unset"}`,
    ...alternatives.map(({ url, adapter }) => `  Or else:           ${url} (${adapter})`),
    `  Data:              ${settings.databaseUrl ? "the PostgreSQL database in DATABASE_URL" : settings.dataDir}`,
    "",
    ...(forPhones ? [renderUnicodeCompact(forPhones, { border: 2 }), ""] : []),
    ...(alternatives.length > 0 ? ["If phones reach only another of these addresses, set PUBLIC_URL to it.", ""] : []),
  ].join("\n");
}

/** No setting and no message reaches `chance`: only a test that imports this can give another. */
export async function serve(settings: Settings, pageFolder: string, chance = fairChance): Promise<void> {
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
  console.log(banner(server, settings));
  log.info({ address: server.addresses.local, cluster: settings.redisUrl !== undefined }, "Serving");
}
