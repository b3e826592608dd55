import { Fault } from "../fault.ts";
import type { Settings } from "../settings.ts";
import { adviceOnDataFile, adviceOnPostgres, explained } from "./advice.ts";
import { appliedMigrations, isUpToDate, migrate } from "./migrations.ts";
import type { Database } from "./schema.ts";
import {
  checkLength,
  keepOtherServersOut,
  makeWritableFolder,
  requireDatabase,
  sqlitePath,
} from "./sqlite/data-folder.ts";
import { SqliteDatabase } from "./sqlite/database.ts";
import { probe } from "./writes.ts";

type Location = Pick<Settings, "dataDir" | "databaseUrl">;

/** A backup only reads: it must not migrate the database under an earlier release that is still serving it. */
type Purpose = "serving" | "restoring" | "backingUp";

async function prepared<Opened extends Database>(database: Opened, prepare: (database: Opened) => Promise<unknown>) {
  try {
    await prepare(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function checkForBackup(database: Database): Promise<void> {
  if (await isUpToDate(database)) return;
  if ((await appliedMigrations(database)).length === 0) {
    throw new Fault(`Name the server's own database, because Dice Night has never used ${database.label}.`);
  }
  throw new Fault(
    `Make the backup with the release that last served ${database.label}, which is not at this release's schema.`,
  );
}

/** Whatever would refuse every move stops the start. */
const tryWriting = (database: Database) => database.transact({ statements: [probe(database.db)] });

async function openFolder(dataDir: string, purpose: Purpose): Promise<Database> {
  const path = sqlitePath(dataDir);
  if (purpose === "backingUp") requireDatabase(dataDir);
  else makeWritableFolder(dataDir);
  return prepared(await SqliteDatabase.open(path), async (database) => {
    if (purpose === "serving") await keepOtherServersOut(database, dataDir);
    await checkLength(database, path);
    if (purpose === "backingUp") return checkForBackup(database);
    // This refuses a later release's database before anything is written to it.
    await isUpToDate(database);
    await database.makeDurable();
    await migrate(database);
    await tryWriting(database);
    if (purpose === "serving") await database.startReader();
  });
}

async function openUrl(url: string, purpose: Purpose): Promise<Database> {
  // Its driver is slow to load, and most servers use SQLite.
  const { openPostgres } = await import("./postgres.ts");
  // A migration may outlast a serving connection's timeouts.
  const upkeep = await prepared(openPostgres(url, "upkeep"), purpose === "backingUp" ? checkForBackup : migrate);
  if (purpose !== "serving") return upkeep;
  await upkeep.close();
  return prepared(openPostgres(url, purpose), tryWriting);
}

/** Opens the database that the settings name, at this release's schema. */
export async function openDatabase({ dataDir, databaseUrl }: Location, purpose: Purpose): Promise<Database> {
  try {
    return await (databaseUrl ? openUrl(databaseUrl, purpose) : openFolder(dataDir, purpose));
  } catch (error) {
    throw explained(error, databaseUrl ? adviceOnPostgres(error) : adviceOnDataFile(error, sqlitePath(dataDir)));
  }
}
