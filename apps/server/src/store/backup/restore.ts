import { randomBytes } from "node:crypto";
import { accessSync, chmodSync, constants, copyFileSync, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drawNextSecret, withLaterSecret } from "@dice-night/table";
import { type Kysely, sql } from "kysely";
import { Fault } from "../../fault.ts";
import { fairChance } from "../../table-services.ts";
import { adviceOnDisk, adviceOnPostgres, explained } from "../advice.ts";
import { appliedMigrations, migrate } from "../migrations.ts";
import { type Database, KEPT_BY_CODE, type Rows } from "../schema.ts";
import { SqliteDatabase } from "../sqlite/database.ts";
import { Store } from "../store.ts";
import { rewriteGame } from "../writes.ts";
import { adviceOnBackupFile, type Copied } from "./backup.ts";
import { failsChecksum } from "./checksum.ts";
import { BACKED_UP, type Counts, copyRows } from "./copy-rows.ts";
import { type Damage, findDamage, type SoundTable } from "./damage.ts";

function checkReadable(file: string): void {
  accessSync(file, constants.R_OK);
  if (statSync(file).isDirectory()) throw new Error("it is a folder");
}

/** A server's own file may be given for a backup, and then its latest moves are in the log beside it. */
function copyWithLog(file: string, copy: string): void {
  for (const suffix of existsSync(`${file}-wal`) ? ["", "-wal"] : [""]) {
    copyFileSync(file + suffix, copy + suffix);
    // A backup may be kept read-only.
    chmodSync(copy + suffix, 0o600);
  }
}

/** For a file without a checksum, this is all that can be known. */
async function checkStructure(source: SqliteDatabase): Promise<void> {
  await source.checkLength();
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(source.db);
  if (rows[0]?.integrity_check !== "ok") throw new Error("it is damaged");
  if ((await appliedMigrations(source)).length === 0) throw new Error("it is no Dice Night backup");
}

/** The game in play, and the next, may have ended since the backup was made, which published their secrets. */
async function renewSecrets({ db }: Database, code: string, { table, game }: SoundTable): Promise<void> {
  if (game && table.phase === "playing") {
    const secret = randomBytes(32).toString("hex");
    await db.executeQuery(rewriteGame(db, withLaterSecret(game.stored, game.moves.length, secret)));
  }
  drawNextSecret(table, fairChance);
  await db.updateTable("tables").set("data", JSON.stringify(table)).where("code", "=", code).execute();
}

async function renewOrLeaveOut(source: Database): Promise<Damage[]> {
  const { db } = source;
  await new Store(source).upgradeTables();
  const damaged = await findDamage(source, (code, sound) => renewSecrets(source, code, sound));
  for (const { code } of damaged) {
    const game = db.selectFrom("tables").select("game_id").where("code", "=", code);
    await db
      .updateTable("games")
      .set({ status: "abandoned" })
      .where("status", "=", "playing")
      .where("id", "=", game)
      .execute();
    for (const name of [...KEPT_BY_CODE, "tables"] as const)
      await db.deleteFrom(name).where("code", "=", code).execute();
  }
  return damaged;
}

function replaceRows(from: Kysely<Rows>, target: Database, replace: boolean): Promise<Counts> {
  return target.db.transaction().execute(async (to) => {
    const { epoch } = await to
      .selectFrom("tables")
      .select(sql<number | null>`max(epoch)`.as("epoch"))
      .executeTakeFirstOrThrow();
    const inUse = epoch !== null || (await to.selectFrom("games").select("id").limit(1).executeTakeFirst());
    if (inUse && !replace) throw new Fault(`Add --replace to overwrite the games that ${target.label} holds.`);
    for (const name of [...BACKED_UP, "snapshots"] as const) await to.deleteFrom(name).execute();
    const counts = await copyRows(from, "sqlite", to);
    // A server that still runs loses its leases, and restored tables get their full idle time.
    const touched = { touched_at: Date.now(), touched_up_ms: to.selectFrom("uptime").select("up_ms") };
    await to
      .updateTable("tables")
      .set({ epoch: sql`epoch + ${(epoch ?? 0) + 1}`, ...touched })
      .execute();
    return counts;
  });
}

/**
 * Restores a whole file or nothing of it, but for tables that were damaged when it was made, which are named and left
 * out. It works on a copy, so a backup of an earlier release is migrated and itself stays as it is.
 */
export async function restore(file: string, target: Database, replace: boolean): Promise<Copied> {
  const failed = `Nothing was restored from ${file}`;
  let adviceOn = (_error: unknown): string | undefined => undefined;
  let scratch: string | undefined;
  let source: SqliteDatabase | undefined;
  try {
    checkReadable(file);

    adviceOn = (error) => adviceOnBackupFile(error, tmpdir());
    scratch = mkdtempSync(join(tmpdir(), "dice-night-restore-"));
    const copy = join(scratch, "backup.sqlite");
    copyWithLog(file, copy);
    if (await failsChecksum(copy)) throw new Error("it has been cut short or damaged since it was made");
    source = await SqliteDatabase.open(copy, file);
    await checkStructure(source);
    // The copy is thrown away, so no write to it need wait for the disk.
    await sql`pragma synchronous = off`.execute(source.db);
    await migrate(source);
    const damaged = await renewOrLeaveOut(source);

    adviceOn = (error) => (target.dialect === "postgres" ? adviceOnPostgres(error) : adviceOnDisk(error, target.label));
    return { ...(await replaceRows(source.db, target, replace)), damaged };
  } catch (error) {
    const advice = adviceOn(error);
    throw explained(error, advice ? `${failed}. ${advice}` : failed);
  } finally {
    await source?.close();
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
