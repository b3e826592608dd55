import { randomUUID } from "node:crypto";
import { reachableAt, type TableData, type Write } from "@dice-night/table";
import type { Kysely } from "kysely";
import { type Database, type Rows, type Statement, textColumn } from "./schema.ts";
import type { SharedCommits } from "./shared-commits.ts";

// A notice is stored with the move that it tells of, in its subscription's row, and stays there until it has been sent.

/** How long someone who was at the table when their turn came has for it, before a notice reminds them. */
export const LATE_MS = 30 * 60_000;

/** A subscription with the notice that is due there. */
export type Letter = Rows["subscriptions"] & { notice: string; due_at: number };

export function subscriptionStatements(db: Kysely<Rows>, write: Write, table: TableData): Statement[] {
  const { lease, subscription: change, mailings = [] } = write;
  const { code } = lease;
  const statements = mailings.map(({ to, ...due }): Statement => {
    // Its id tells it from an earlier one of the same kind that is still on its way.
    const notice = JSON.stringify({ ...due, id: randomUUID() });
    const row = { notice, due_at: Date.now() + (due.isLate ? LATE_MS : 0), attempts: 0 };
    return db.updateTable("subscriptions").set(row).where("code", "=", code).where("device", "in", to).compile();
  });
  if (!change) return statements;
  const { device, subscription } = change;
  const staying = ["", ...reachableAt(table).filter((each) => subscription || each !== device)];
  statements.push(db.deleteFrom("subscriptions").where("code", "=", code).where("device", "not in", staying).compile());
  if (subscription) {
    const data = JSON.stringify(subscription);
    const upsert = db
      .insertInto("subscriptions")
      .values({ code, device, data, attempts: 0 })
      .onConflict((on) => on.columns(["code", "device"]).doUpdateSet({ data }));
    statements.push(upsert.compile());
  }
  return statements;
}

/** The notices that wait, for any number of senders. Each step locks one row, so none can hold up a commit of moves. */
export class Subscriptions {
  private readonly database: Database;
  private readonly commits: SharedCommits;

  constructor(database: Database, commits: SharedCommits) {
    this.database = database;
    this.commits = commits;
  }

  due(limit: number): Promise<Letter[]> {
    return this.database.reader
      .selectFrom("subscriptions")
      .select(["code", "device", "due_at", "attempts", textColumn(this.database, "data")])
      .select(textColumn(this.database, "notice"))
      .where("due_at", "<=", Date.now())
      .orderBy("due_at")
      .limit(limit)
      .$narrowType<{ due_at: number }>()
      .execute();
  }

  /** True for one sender only. Should that die, the letter is due again after `ms`. */
  async take(letter: Letter, ms: number): Promise<boolean> {
    const taking = this.updating(letter)
      .set({ due_at: Date.now() + ms, attempts: letter.attempts + 1 })
      .where("attempts", "=", letter.attempts)
      .returning("code");
    return (await this.commits.run(taking.compile())).length > 0;
  }

  async putOff(letter: Letter, ms: number): Promise<void> {
    await this.commits.run(
      this.updating(letter)
        .set({ due_at: Date.now() + ms })
        .compile(),
    );
  }

  async settle(letter: Letter): Promise<void> {
    await this.commits.run(this.updating(letter).set({ notice: null, due_at: null, attempts: 0 }).compile());
  }

  /** For a subscription that its push service no longer knows. */
  async end({ code, device, data }: Letter): Promise<void> {
    const rows = this.database.db.deleteFrom("subscriptions").where("code", "=", code).where("device", "=", device);
    await this.commits.run(rows.where("data", "=", data).compile());
  }

  /** The server's key of this name. Of processes that `make` one at once, all get the first. */
  async key(name: string, make: () => string): Promise<string> {
    const { db, reader } = this.database;
    const stored = reader.selectFrom("server_keys").select(textColumn(this.database, "data")).where("name", "=", name);
    const known = await stored.executeTakeFirst();
    if (known) return known.data;
    const insert = db.insertInto("server_keys").values({ name, data: make() });
    await this.commits.run(insert.onConflict((on) => on.doNothing()).compile());
    return (await stored.executeTakeFirstOrThrow()).data;
  }

  /** Its row, unless a later notice has taken its place. */
  private updating({ code, device, notice }: Letter) {
    const rows = this.database.db.updateTable("subscriptions");
    return rows.where("code", "=", code).where("device", "=", device).where("notice", "=", notice);
  }
}
