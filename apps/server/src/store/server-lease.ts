import { randomUUID } from "node:crypto";
import { type Expression, sql } from "kysely";
import { log } from "../ops/log.ts";
import { adviceOnPostgres, explained } from "./advice.ts";
import { isUpToDate } from "./migrations.ts";
import type { Database } from "./schema.ts";

const BEAT_MS = 1000;

/** A holder that is silent for this long, while the database answers, has died or frozen. */
const LAPSE_MS = 10_000;

export const SUPERSEDED =
  "Another server has taken over this database, so this one serves no tables and can be stopped";

/**
 * The right to serve a PostgreSQL database's tables: one server's, or one cluster's. The latest to start has it. An
 * earlier one stands by rather than exit, since a supervisor would start it again as the latest, and it takes the lease
 * back if that lapses. It is a row, and each step one statement, so that no session or lock outlives a step: a pooler
 * would hand those to others, and a frozen process would keep them. A data folder has its lock instead.
 */
export class ServerLease {
  /** False from when another server is seen to have it. */
  isHeld = true;
  private readonly database: Database;
  private name: string = randomUUID();
  /** The count of beats at this server's start, which orders the starts without a clock. */
  private rank = 0;
  private lastSeen: { beats: number; at: number } | undefined;
  private renewing: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closeTables = () => {};

  constructor(database: Database) {
    this.database = database;
  }

  /** A condition for a write that a server must not make once it has lost the lease, whether or not it knows yet. */
  get stillHeld(): Expression<boolean> {
    return this.rank === 0 ? sql`true` : sql`exists (select 1 from server_lease where holder = ${this.name})`;
  }

  /** `closeTables` is called at every beat that finds the lease with another. */
  async take(isCluster: boolean, closeTables: () => void): Promise<void> {
    if (this.database.dialect === "sqlite") return;
    if (isCluster) this.name = "cluster";
    this.closeTables = closeTables;
    const taken = this.beat().set("rank", sql`beats + 1`).returning("rank");
    const { rank } = await taken.executeTakeFirstOrThrow().catch((error) => {
      throw explained(error, adviceOnPostgres(error));
    });
    this.rank = rank;
    this.timer = setInterval(() => this.renew(), BEAT_MS);
  }

  /** Brings `isHeld` up to date. While the database is down nobody can take the lease, so nothing changes. */
  async renew(): Promise<void> {
    if (!this.timer) return;
    this.renewing ??= this.keepOrRegain()
      .catch(() => {
        this.lastSeen = undefined;
      })
      .finally(() => {
        this.renewing = undefined;
      });
    await this.renewing;
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private beat() {
    return this.database.db.updateTable("server_lease").set({ holder: this.name, beats: sql`beats + 1` });
  }

  private async keepOrRegain(): Promise<void> {
    const kept = await this.beat().where("holder", "=", this.name).returning("id").executeTakeFirst();
    if (!kept) {
      if (this.isHeld) log.warn(`${SUPERSEDED}. To run several at once, give them all one REDIS_URL`);
      this.isHeld = false;
      this.closeTables();
      if (!(await this.regain())) return;
    }
    if (!this.isHeld) log.warn("This server has the database's lease again, and serves its tables");
    this.isHeld = true;
  }

  /** From a server that started earlier and stood in, or from one that has gone silent. */
  private async regain(): Promise<boolean> {
    const { rank, beats } = await this.database.db.selectFrom("server_lease").selectAll().executeTakeFirstOrThrow();
    if (this.lastSeen?.beats !== beats) this.lastSeen = { beats, at: performance.now() };
    const isDue = rank < this.rank || performance.now() - this.lastSeen.at >= LAPSE_MS;
    // The other may have been a later release, whose migration has shut this one out.
    if (!isDue || !(await isUpToDate(this.database))) return false;
    const taken = this.beat().set("rank", this.rank).where("beats", "=", beats).returning("id");
    return (await taken.executeTakeFirst()) !== undefined;
  }
}
