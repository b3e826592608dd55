import { DAY_MS } from "@dice-night/table";
import { sql } from "kysely";
import { type Database, textColumn } from "./schema.ts";
import type { SharedCommits } from "./shared-commits.ts";

/** The longest that a browser keeps a cookie, and so the key to a copy. */
export const COPY_LASTS_MS = 400 * DAY_MS;

/** What a row takes beside its text, so that countless small ones fill the quota too. */
const ROW_BYTES = 500;

/** Each device's sealed copy of what its browser keeps. A revision is the date of its writing. */
export class DeviceCopies {
  private readonly database: Database;
  private readonly commits: SharedCommits;

  constructor(database: Database, commits: SharedCommits) {
    this.database = database;
    this.commits = commits;
  }

  /** 0 where there is none. Asking keeps a copy for as long as its renewed cookie lasts. */
  async revisionOf(id: string): Promise<number> {
    const row = await this.row(id).select(["revision", "touched_at"]).executeTakeFirst();
    if (row && Date.now() - row.touched_at > DAY_MS) {
      const touching = this.database.db.updateTable("device_copies").set({ touched_at: Date.now() });
      await this.commits.run(touching.where("id", "=", id).compile());
    }
    return row?.revision ?? 0;
  }

  read(id: string): Promise<{ revision: number; data: string } | undefined> {
    return this.row(id)
      .select(["revision", textColumn(this.database, "data")])
      .executeTakeFirst();
  }

  /** Whether all copies would stay within `quota`. One that does not grow always fits. */
  async hasRoom(id: string, data: string, quota: number): Promise<boolean> {
    const growth = data.length + ROW_BYTES - ((await this.row(id).select("bytes").executeTakeFirst())?.bytes ?? 0);
    if (growth <= 0) return true;
    const all = this.database.reader
      .selectFrom("device_copies")
      .select(sql<number>`coalesce(sum(bytes), 0)`.as("bytes"));
    return (await all.executeTakeFirstOrThrow()).bytes + growth <= quota;
  }

  /** The new revision, or nothing where the copy is no longer at the one `seen`. */
  async replace(id: string, seen: number, data: string): Promise<number | undefined> {
    const row = { revision: Math.max(Date.now(), seen + 1), bytes: data.length + ROW_BYTES, touched_at: Date.now() };
    const upsert = this.database.db
      .insertInto("device_copies")
      .values({ id, data, ...row })
      .onConflict((on) =>
        on
          .column("id")
          .doUpdateSet({ data: sql`excluded.data`, ...row })
          .where("device_copies.revision", "=", seen),
      );
    return (await this.commits.run(upsert.returning("revision").compile()))[0]?.revision;
  }

  async delete(id: string): Promise<void> {
    await this.commits.run(this.database.db.deleteFrom("device_copies").where("id", "=", id).compile());
  }

  async sweep(): Promise<void> {
    const lapsed = this.database.db
      .deleteFrom("device_copies")
      .where("touched_at", "<", Date.now() - COPY_LASTS_MS - DAY_MS);
    await this.commits.run(lapsed.compile());
  }

  private row(id: string) {
    return this.database.reader.selectFrom("device_copies").where("id", "=", id);
  }
}
