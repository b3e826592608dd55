import { existsSync } from "node:fs";
import { printable } from "@dice-night/engine";
import { Fault } from "../fault.ts";
import type { Settings } from "../settings.ts";
import { backUp, type Copied } from "../store/backup/backup.ts";
import { restore } from "../store/backup/restore.ts";
import { openDatabase } from "../store/open.ts";
import { sqlitePath } from "../store/sqlite/data-folder.ts";

const described = ({ tables, games, moves }: Copied) => `${tables} tables, ${games} games and ${moves} moves`;

function nameDamage({ damaged }: Copied, fate: string): void {
  for (const { code, cause } of damaged) console.error(printable(`Table ${code} is damaged, and ${fate} (${cause}).`));
}

export async function backUpTo(file: string, settings: Settings): Promise<void> {
  if (!settings.databaseUrl && !existsSync(sqlitePath(settings.dataDir))) {
    throw new Fault(
      `Set DATA_DIR or --data-dir to the server's data folder, because ${settings.dataDir} holds no database.`,
    );
  }
  const database = await openDatabase(settings, "backingUp");
  const copied = await backUp(database, file).finally(() => database.close());
  nameDamage(copied, "was saved as it is, but a restore will leave it out");
  console.log(`Saved ${described(copied)} to ${file}.`);
}

export async function restoreFrom(file: string, settings: Settings, replace: boolean): Promise<void> {
  const database = await openDatabase(settings, "restoring");
  const copied = await restore(file, database, replace).finally(() => database.close());
  nameDamage(copied, "was left out");
  console.log(`Restored ${described(copied)} to ${database.label}.`);
}
