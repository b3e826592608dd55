import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { errorCode, Fault } from "../../fault.ts";
import {
  adviceOnDataFile,
  adviceOnDisk,
  adviceOnMissingSqlite,
  adviceOnPostgres,
  explained,
  isDamage,
} from "../advice.ts";
import { migrate } from "../migrations.ts";
import type { Database } from "../schema.ts";
import { SqliteDatabase } from "../sqlite/database.ts";
import { addChecksum } from "./checksum.ts";
import { type Counts, copyRows } from "./copy-rows.ts";
import { type Damage, findDamage } from "./damage.ts";

export interface Copied extends Counts {
  readonly damaged: readonly Damage[];
}

/** A backup is an SQLite file, whichever database it is of. */
export const adviceOnBackupFile = (error: unknown, path: string): string | undefined =>
  adviceOnMissingSqlite(error, "Use pg_dump and pg_restore, or run this on another machine") ??
  adviceOnDisk(error, path);

function adviceOnBackup(error: unknown, { dialect, label }: Database, file: string): string {
  if (isDamage(error)) return adviceOnDataFile(error, label);
  if (/^(ENOENT|ENOTDIR)$/.test(errorCode(error) ?? "")) return `Create the folder for ${file}, because there is none`;
  return (
    adviceOnBackupFile(error, file) ??
    (dialect === "postgres" ? adviceOnPostgres(error) : `No backup was written to ${file}`)
  );
}

async function fill(target: Database, { db, dialect }: Database): Promise<Copied> {
  await migrate(target);
  const moment = db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read");
  const counts = await target.db.transaction().execute((to) => moment.execute((from) => copyRows(from, dialect, to)));
  return { ...counts, damaged: await findDamage(target) };
}

/** Writes one consistent moment of a live database to a new file. A damaged table is named, and saved as it is. */
export async function backUp(source: Database, file: string): Promise<Copied> {
  if (existsSync(file)) throw new Fault(`Choose another name for the backup, because ${file} exists.`);
  const partial = `${file}.partial`;
  try {
    writeFileSync(partial, "", { mode: 0o600 });
    const target = await SqliteDatabase.open(partial, file);
    const copied = await fill(target, source).finally(() => target.close());
    await addChecksum(partial);
    renameSync(partial, file);
    return copied;
  } catch (error) {
    throw explained(error, adviceOnBackup(error, source, file));
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}
