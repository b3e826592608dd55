import { existsSync } from "node:fs";
import { Fault } from "../fault.ts";
import type { Settings } from "../settings.ts";
import { backUp, type Counts, restore } from "../store/backup.ts";
import { openDatabase, sqlitePath } from "../store/open.ts";

const described = ({ tables, games, moves }: Counts) => `${tables} tables, ${games} games and ${moves} moves`;

export async function backUpTo(file: string, settings: Settings): Promise<void> {
  if (!settings.databaseUrl && !existsSync(sqlitePath(settings.dataDir))) {
    throw new Fault(
      `Set DATA_DIR or --data-dir to the server's data folder, because ${settings.dataDir} holds no database.`,
    );
  }
  const database = await openDatabase(settings, "backingUp");
  const counts = await backUp(database, file).finally(() => database.db.destroy());
  console.log(`Saved ${described(counts)} to ${file}.`);
}

export async function restoreFrom(file: string, settings: Settings, replace: boolean): Promise<void> {
  const database = await openDatabase(settings, "restoring");
  const counts = await restore(file, database, replace).finally(() => database.db.destroy());
  console.log(`Restored ${described(counts)} to ${database.label}.`);
}
