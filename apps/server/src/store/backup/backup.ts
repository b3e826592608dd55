import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { errorText, Fault } from "../../fault.ts";
import { migrate } from "../migrations.ts";
import type { Database } from "../schema.ts";
import { SqliteDatabase } from "../sqlite/database.ts";
import { SqliteMissing } from "../sqlite/thread.ts";
import { addChecksum } from "./checksum.ts";
import { type Counts, copyRows } from "./copy-rows.ts";
import { type Damage, findDamage } from "./damage.ts";

export interface Copied extends Counts {
  readonly damaged: readonly Damage[];
}

/** A backup is an SQLite file, whichever database it is of. */
export function openBackup(path: string, label: string): Promise<SqliteDatabase> {
  return SqliteDatabase.open(path, label).catch((error) => {
    if (!(error instanceof SqliteMissing)) throw error;
    throw new Fault(
      `Use pg_dump and pg_restore, or run this on another machine, because a backup needs SQLite, which cannot be loaded here (${error.message}).`,
    );
  });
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
    const target = await openBackup(partial, file);
    const copied = await fill(target, source).finally(() => target.close());
    await addChecksum(partial);
    renameSync(partial, file);
    return copied;
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    if (error instanceof Fault) throw error;
    throw new Fault(`The backup could not be written to ${file} (${errorText(error)}).`);
  }
}
