import { printable } from "@dice-night/engine";
import type { Settings } from "../settings.ts";
import { backUp, type Copied } from "../store/backup/backup.ts";
import { restore } from "../store/backup/restore.ts";
import { openDatabase } from "../store/open.ts";
import { counted } from "./report.ts";

const described = ({ tables, games, moves }: Copied) =>
  `${counted(tables, "table")}, ${counted(games, "game")} and ${counted(moves, "move")}`;

function nameDamage({ damaged }: Copied, fate: string): void {
  for (const { code, cause } of damaged) console.error(printable(`Table ${code} is damaged, and ${fate} (${cause}).`));
}

export async function backUpTo(file: string, settings: Settings): Promise<void> {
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
