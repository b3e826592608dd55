import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { errorCode, Fault } from "../fault.ts";
import type { Settings } from "../settings.ts";
import { adviceOnDataFile, adviceOnPostgres, explained } from "./advice.ts";
import { appliedMigrations, isUpToDate, migrate } from "./migrations.ts";
import type { Database } from "./schema.ts";
import { SqliteDatabase } from "./sqlite/database.ts";
import { probe } from "./writes.ts";

type Location = Pick<Settings, "dataDir" | "databaseUrl">;

/** The last two must not migrate the database under an earlier release that is still serving it. */
type Purpose = "serving" | "restoring" | "backingUp" | "editing";

const isBesideServer = (purpose: Purpose) => purpose === "backingUp" || purpose === "editing";

/** A command can wait for a busy server's commits. */
const WAIT_FOR_SERVER = sql`pragma busy_timeout = 5000`;

async function prepared<Opened extends Database>(database: Opened, prepare: (database: Opened) => Promise<unknown>) {
  try {
    await prepare(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function checkSchema(database: Database, purpose: Purpose): Promise<void> {
  if (await isUpToDate(database)) return;
  if ((await appliedMigrations(database)).length === 0) {
    throw new Fault(`Name the server's own database, because Dice Night has never used ${database.label}.`);
  }
  const cure =
    purpose === "editing"
      ? "First start this release's server on"
      : "Make the backup with the release that last served";
  throw new Fault(`${cure} ${database.label}, which is not at this release's schema.`);
}

/** Whatever would refuse every move stops the start. */
const tryWriting = (database: Database) => database.transact({ statements: [probe(database.db)] });

const sqlitePath = (dataDir: string): string => join(dataDir, "dice-night.sqlite");

/** SQLite would open a read-only file without a word, and give its log the same mode. */
function makeWritableFolder(dataDir: string): void {
  // It holds the secrets of running games.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const files = ["", "-wal", "-shm"].map((suffix) => sqlitePath(dataDir) + suffix);
  for (const path of [dataDir, ...files].filter((each) => existsSync(each))) {
    try {
      accessSync(path, constants.W_OK);
    } catch (error) {
      throw new Fault(
        `Let this user write to ${path}, or set DATA_DIR to another folder, because it is read-only (${errorCode(error)}).`,
      );
    }
  }
}

/** Opening would create one. */
function requireDatabase(dataDir: string): void {
  if (statSync(sqlitePath(dataDir), { throwIfNoEntry: false })) return;
  throw new Fault(`Set DATA_DIR or --data-dir to the server's data folder, because ${dataDir} holds no database.`);
}

/** Two servers on one folder would take each other's tables at every join. */
async function keepOtherServersOut(database: SqliteDatabase, dataDir: string): Promise<void> {
  await database.holdLock(join(dataDir, "dice-night.lock")).catch((error) => {
    if (errorCode(error) !== "SQLITE_BUSY") throw error;
    throw new Fault(
      `Stop the other Dice Night server that uses ${dataDir}, or give this one a folder of its own with DATA_DIR or --data-dir.`,
    );
  });
}

async function openFolder(dataDir: string, purpose: Purpose): Promise<Database> {
  const path = sqlitePath(dataDir);
  if (isBesideServer(purpose)) requireDatabase(dataDir);
  else makeWritableFolder(dataDir);
  return prepared(await SqliteDatabase.open(path), async (database) => {
    if (purpose === "serving") await keepOtherServersOut(database, dataDir);
    await database.checkLength();
    if (isBesideServer(purpose)) await checkSchema(database, purpose);
    if (purpose === "backingUp") return;
    if (purpose === "editing") await WAIT_FOR_SERVER.execute(database.db);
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
  const upkeep = await prepared(openPostgres(url, "upkeep"), (database) =>
    isBesideServer(purpose) ? checkSchema(database, purpose) : migrate(database),
  );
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
