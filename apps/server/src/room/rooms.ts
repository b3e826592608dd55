import type { Server as HttpServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { Refusal } from "@dice-night/engine";
import { Objected } from "@dice-night/protocol";
import type { Lease } from "@dice-night/table";
import { arrivalOf, isAsleep, isExpected, type Visitor } from "@dice-night/table";
import { matchMaker, Server } from "colyseus";
import type { Limits } from "../limits/limits.ts";
import { log } from "../ops/log.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { ClusterPresence, clusterDriver } from "./cluster.ts";
import {
  type Answer,
  ROOM_NAME,
  type RoomContext,
  type RoomOptions,
  type SharedServices,
  TableRoom,
} from "./table-room.ts";
import { Transport } from "./wire/transport.ts";

/** How soon a process lets go of the tables that another has taken, or that a restore has replaced. */
const AUDIT_EVERY_MS = 2000;

/** An owner that is silent for this long is taken to be frozen, and loses the table. */
const OWNER_SILENCE_MS = 1500;

const GIVE_UP_MS = 4000;
const RETRY_MS = 20;

/** What a room can be asked from any process. */
type Method = "admit" | "addKey" | "knock" | "whoIsHere" | "dismiss";

type ValueOf<Name extends Method> = Extract<Awaited<ReturnType<TableRoom[Name]>>, { kind: "done" }>["value"];

const unavailable = () => new Objected({ cause: "tableNotLoaded" });

class RoomServer extends Server {
  /** The stock routes take bodies of any size, reflect any origin and let anyone create rooms: express has ours. */
  protected override attachMatchMakingRoutes(): void {}
}

/** Colyseus reports every stale or malformed connection as an error, which anyone could fill the log with. */
const quietly = (...details: unknown[]) => log.debug(details.map(String).join(" "));

/**
 * Finds a table's room, in this process or another, and loads it where there is none. It is all that the rest of the
 * server sees of Colyseus, and there is one per process, since `matchMaker` is a singleton.
 */
export class Rooms {
  private readonly open = new Set<TableRoom>();
  private readonly cluster: ClusterPresence | undefined;
  private readonly loading = new Map<string, Promise<void>>();
  private readonly context: RoomContext;
  private readonly server: RoomServer;
  private readonly store: Store;
  private audit: NodeJS.Timeout | undefined;

  constructor(settings: Settings, store: Store, services: SharedServices, http: HttpServer, limits: Limits) {
    const { redisUrl, publicAddress } = settings;
    this.store = store;
    this.cluster = redisUrl ? new ClusterPresence(redisUrl) : undefined;
    const holds = async ({ code, epoch }: Lease) => !this.cluster || (await store.epochOf(code)) === epoch;
    this.context = { services, limits, rooms: this.open, holds };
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

  reserve(code: string, visitor: Visitor) {
    return this.call(code, "admit", [visitor], () => this.turnAwayIfAsleep(code, visitor));
  }

  addKey(code: string, tokenHash: string, keyHash: string) {
    return this.call(code, "addKey", [tokenHash, keyHash]);
  }

  knock(code: string, tokenHash: string, name: string, player: string | undefined) {
    return this.call(code, "knock", [tokenHash, name, player ?? null]);
  }

  async whoIsHere(code: string): Promise<readonly string[]> {
    return (await this.callIfLoaded(code, "whoIsHere")) ?? [];
  }

  /** Closes a deleted table's sockets. A process that does not hear of it finds out by its audit. */
  async dismiss(code: string): Promise<void> {
    await this.callIfLoaded(code, "dismiss");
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

  private async call<Name extends Method>(
    code: string,
    method: Name,
    args: Parameters<TableRoom[Name]>,
    beforeLoading?: () => Promise<void>,
  ): Promise<ValueOf<Name>> {
    const giveUpAt = performance.now() + GIVE_UP_MS;
    for (let attempt = 0; performance.now() < giveUpAt; attempt++) {
      // The first retry usually follows a load of our own, and need not wait.
      if (attempt > 1) await delay(RETRY_MS);
      const answer = await this.ask<ValueOf<Name>>(code, method, args, beforeLoading);
      if (answer?.kind === "done") return answer.value;
      if (answer?.kind !== "refused") continue;
      throw answer.params ? new Objected(answer.params) : new Refusal(answer.reason, answer.message);
    }
    throw unavailable();
  }

  private async callIfLoaded<Name extends "whoIsHere" | "dismiss">(code: string, method: Name) {
    const { cluster } = this;
    if (!this.localRoom(code) && !(cluster?.isConnected && (await cluster.hasOwner(code)))) return undefined;
    const asking = matchMaker.remoteRoomCall<Answer<ValueOf<Name>>>(code, method, [], OWNER_SILENCE_MS);
    const answer = await asking.catch(() => undefined);
    return answer?.kind === "done" ? answer.value : undefined;
  }

  /** The owner's answer, or nothing where the table had first to be loaded. */
  private async ask<Value>(
    code: string,
    method: Method,
    args: unknown[],
    beforeLoading: (() => Promise<void>) | undefined,
  ): Promise<Answer<Value> | undefined> {
    if (this.cluster?.isConnected === false) throw unavailable();
    await this.loading.get(code);
    const local = this.localRoom(code);
    if (local) return Reflect.apply(local[method], local, args);

    const epoch = await this.store.epochOf(code);
    if (epoch === null) throw await this.store.removal.refusalAt(code);
    if (!(await this.cluster?.hasOwner(code))) {
      await beforeLoading?.();
      await this.loadOnce(code, epoch, "none");
      return undefined;
    }
    try {
      return await matchMaker.remoteRoomCall<Answer<Value>>(code, method, args, OWNER_SILENCE_MS);
    } catch {
      await this.loadOnce(code, epoch, "silent");
      return undefined;
    }
  }

  /** Those who wait at a sleeping table ask again and again, and loading it each time would keep it from expiring. */
  private async turnAwayIfAsleep(code: string, visitor: Visitor): Promise<void> {
    const { time, timing } = this.context.services;
    // What is wrong with a table is for its load to report.
    const data = await this.store.readTable(code).catch(() => null);
    const arrival = data && arrivalOf(data, visitor, time.date());
    if (!arrival || !isAsleep(data.attendedAt, arrival.date, timing) || isExpected(data, arrival)) return;
    throw new Objected({ cause: visitor.transferHash && !visitor.watch ? "badTransfer" : "asleep" });
  }

  private localRoom(code: string): TableRoom | undefined {
    return matchMaker.getLocalRoomById(code) as TableRoom | undefined;
  }

  private loadOnce(code: string, epoch: number, owner: "none" | "silent"): Promise<void> {
    const pending = this.loading.get(code);
    if (pending) return pending;
    const { cluster } = this;
    const load = async () => {
      // Whoever held the lock before us may have just raised the epoch that we saw.
      if (this.localRoom(code) || (owner === "none" && (await cluster?.hasOwner(code)))) return;
      try {
        const loaded = await this.store.claim(code, epoch);
        const options: RoomOptions | null = loaded && { parts: () => ({ loaded, context: this.context }) };
        if (options) await matchMaker.handleCreateRoom(ROOM_NAME, options);
      } catch (err) {
        log.error({ err, table: code }, "A table could not be loaded");
        throw unavailable();
      }
    };
    const loading = (cluster ? cluster.withLoadLock(code, load) : load()).finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    return loading;
  }

  private async dropLostTables(): Promise<void> {
    const rooms = [...this.open];
    // While the store is down nobody can take a table either.
    const lost = new Set(await this.store.lostLeases(rooms.map(({ table }) => table.lease)).catch(() => []));
    for (const room of rooms) if (lost.has(room.table.lease)) void room.shutDown();
  }
}
