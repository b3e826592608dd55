import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drawNextSecret } from "@dice-night/table";
import { type Kysely, sql } from "kysely";
import { errorText, Fault } from "../fault.ts";
import { fairChance } from "../table-services.ts";
import { appliedMigrations, migrate } from "./migrations.ts";
import type { Database, Rows } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import { readTableDocument } from "./table-documents.ts";

const ROWS_PER_PAGE = 2000;

/** What a backup holds, with the keys to page by. */
const KEYS = { tables: ["code"], games: ["id"], moves: ["game_id", "n"] } as const;

const NAMES = ["tables", "games", "moves"] as const;

export type Counts = Record<keyof typeof KEYS, number>;

async function copyRows(from: Kysely<Rows>, to: Kysely<Rows>): Promise<Counts> {
  const counts = { tables: 0, games: 0, moves: 0 };
  for (const name of NAMES) {
    const key = sql.join(KEYS[name].map((column) => sql.ref(column)));
    let last: Record<string, unknown> | undefined;
    do {
      const after = last ? sql`where (${key}) > (${sql.join(KEYS[name].map((column) => last?.[column]))})` : sql``;
      const page = sql<
        Rows[typeof name]
      >`select * from ${sql.table(name)} ${after} order by ${key} limit ${ROWS_PER_PAGE}`;
      const { rows } = await page.execute(from);
      if (rows.length > 0) await to.insertInto(name).values(rows).execute();
      counts[name] += rows.length;
      last = rows.at(-1);
    } while (last);
  }
  // The clocks of races are saved against it.
  const { up_ms } = await from.selectFrom("uptime").select("up_ms").executeTakeFirstOrThrow();
  await to.updateTable("uptime").set({ up_ms }).execute();
  return counts;
}

/** Writes one consistent moment of a live database, SQLite or PostgreSQL, to a new SQLite file. */
export async function backUp(source: Database, file: string): Promise<Counts> {
  if (existsSync(file)) throw new Fault(`Choose another name for the backup, because ${file} exists.`);
  const partial = `${file}.partial`;
  let target: Database | undefined;
  try {
    writeFileSync(partial, "", { mode: 0o600 });
    target = openSqlite(partial);
    await migrate(target);
    const snapshot = source.db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read");
    const counts = await target.db.transaction().execute((to) => snapshot.execute((from) => copyRows(from, to)));
    renameSync(partial, file);
    return counts;
  } catch (error) {
    throw new Fault(`The backup could not be written to ${file} (${errorText(error)}).`);
  } finally {
    await target?.db.destroy();
    rmSync(partial, { force: true });
  }
}

/** A table's next game may have been played since the backup, and its secret published. */
function renewSecrets(db: Kysely<Rows>): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    for (const { code, data } of await transaction.selectFrom("tables").select(["code", "data"]).execute()) {
      const table = readTableDocument(data);
      drawNextSecret(table, fairChance);
      await transaction
        .updateTable("tables")
        .set({ data: JSON.stringify(table) })
        .where("code", "=", code)
        .execute();
    }
  });
}

async function replaceRows(from: Kysely<Rows>, target: Database, replace: boolean): Promise<Counts> {
  return target.db.transaction().execute(async (to) => {
    const { epoch } = await to
      .selectFrom("tables")
      .select(sql<number | null>`max(epoch)`.as("epoch"))
      .executeTakeFirstOrThrow();
    const inUse = epoch !== null || (await to.selectFrom("games").select("id").limit(1).executeTakeFirst());
    if (inUse && !replace) throw new Fault(`Add --replace to overwrite the games that ${target.label} holds.`);
    for (const name of NAMES) await to.deleteFrom(name).execute();
    const counts = await copyRows(from, to);
    // A server that still runs loses its leases, and restored tables get their full idle time.
    await to
      .updateTable("tables")
      .set({ epoch: sql`epoch + ${(epoch ?? 0) + 1}`, touched_at: Date.now() })
      .execute();
    return counts;
  });
}

/** Restores all or nothing. A backup of an earlier release is migrated in a copy, and itself stays as it is. */
export async function restore(file: string, target: Database, replace: boolean): Promise<Counts> {
  const scratch = mkdtempSync(join(tmpdir(), "dice-night-restore-"));
  let source: Database | undefined;
  try {
    copyFileSync(file, join(scratch, "backup.sqlite"));
    source = { ...openSqlite(join(scratch, "backup.sqlite")), label: file };
    if ((await appliedMigrations(source)).length === 0) throw new Error("it is no Dice Night backup");
    await migrate(source);
    await renewSecrets(source.db);
    return await replaceRows(source.db, target, replace);
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(`Nothing was restored from ${file} (${errorText(error)}).`);
  } finally {
    await source?.db.destroy();
    rmSync(scratch, { recursive: true, force: true });
  }
}
