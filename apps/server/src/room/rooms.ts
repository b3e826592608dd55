import type { Server as HttpServer } from "node:http";
import type { Lease } from "@dice-night/table";
import { Server } from "colyseus";
import type { Limits } from "../limits/limits.ts";
import { log } from "../ops/log.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { ClusterPresence, clusterDriver } from "./cluster.ts";
import { Directory } from "./directory.ts";
import { ROOM_NAME, type RoomContext, type SharedServices, TableRoom } from "./table-room.ts";
import { Transport } from "./wire/transport.ts";

/** How soon a process lets go of the tables that another has taken, or that a restore has replaced. */
const AUDIT_EVERY_MS = 2000;

class RoomServer extends Server {
  /** The stock routes take bodies of any size, reflect any origin and let anyone create rooms: express has ours. */
  protected override attachMatchMakingRoutes(): void {}
}

/** Colyseus reports every stale or malformed connection as an error, which anyone could fill the log with. */
const quietly = (...details: unknown[]) => log.debug(details.map(String).join(" "));

/** All that the rest of the server sees of Colyseus. One per process, since its `matchMaker` is a singleton. */
export class Rooms {
  private readonly open = new Set<TableRoom>();
  private readonly cluster: ClusterPresence | undefined;
  readonly directory: Directory;
  private readonly server: RoomServer;
  private readonly store: Store;
  private audit: NodeJS.Timeout | undefined;

  constructor(settings: Settings, store: Store, services: SharedServices, http: HttpServer, limits: Limits) {
    const { redisUrl, publicAddress } = settings;
    this.store = store;
    this.cluster = redisUrl ? new ClusterPresence(redisUrl) : undefined;
    const holds = async ({ code, epoch }: Lease) => !this.cluster || (await store.epochOf(code)) === epoch;
    const context: RoomContext = { services, limits, rooms: this.open, holds };
    this.directory = new Directory(store, context, this.cluster);
    this.server = new RoomServer({
      transport: new Transport(http, limits),
      presence: this.cluster,
      driver: redisUrl ? clusterDriver(redisUrl) : undefined,
      publicAddress,
      greet: false,
      gracefullyShutdown: false,
      logger: { debug: quietly, info: quietly, warn: quietly, error: quietly, trace: quietly },
    });
    this.server.define(ROOM_NAME, TableRoom);
  }

  get codesInUse(): string[] {
    return [...this.open].map(({ roomId }) => roomId);
  }

  async listen(port: number, host: string | undefined): Promise<void> {
    await this.cluster?.connected();
    await this.server.listen(port, host);
    this.audit = setInterval(() => this.dropLostTables(), AUDIT_EVERY_MS);
  }

  /** Rejects where Redis is needed and does not answer. */
  async probe(): Promise<void> {
    await this.cluster?.probe();
  }

  async closeTables(): Promise<void> {
    await Promise.all([...this.open].map((room) => room.shutDown()));
  }

  async close(): Promise<void> {
    clearInterval(this.audit);
    await this.closeTables();
    if (this.cluster?.isConnected !== false) await this.server.gracefullyShutdown(false);
  }

  private async dropLostTables(): Promise<void> {
    const rooms = [...this.open];
    // While the store is down nobody can take a table either.
    const lost = new Set(await this.store.lostLeases(rooms.map(({ table }) => table.lease)).catch(() => []));
    for (const room of rooms) if (lost.has(room.table.lease)) void room.shutDown();
  }
}
