import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { errorText, Fault } from "../fault.ts";
import type { Settings } from "../settings.ts";
import { isUpToDate, migrate } from "./migrations.ts";
import { openPostgres } from "./postgres.ts";
import type { Database } from "./schema.ts";
import { makeDurable, openSqlite } from "./sqlite.ts";

type Location = Pick<Settings, "dataDir" | "databaseUrl">;

export const sqlitePath = (dataDir: string): string => join(dataDir, "dice-night.sqlite");

/** A backup only reads: it must not migrate the database under an earlier release that is still serving it. */
type Purpose = "serving" | "restoring" | "backingUp";

async function prepared(database: Database, purpose: Purpose): Promise<Database> {
  try {
    const upToDate = await isUpToDate(database);
    if (purpose === "backingUp") {
      if (upToDate) return database;
      throw new Fault(
        `Make the backup with the release that last served ${database.label}, which is not at this release's schema.`,
      );
    }
    if (database.dialect === "sqlite") await makeDurable(database);
    await migrate(database);
    return database;
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}

/** Opens the database that the settings name, at this release's schema. */
export async function openDatabase({ dataDir, databaseUrl }: Location, purpose: Purpose): Promise<Database> {
  try {
    if (!databaseUrl) {
      // It holds the secrets of running games.
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      return await prepared(openSqlite(sqlitePath(dataDir)), purpose);
    }
    // A migration may outlast a serving connection's timeouts.
    const upkeep = await prepared(openPostgres(databaseUrl, "upkeep"), purpose);
    if (purpose !== "serving") return upkeep;
    await upkeep.db.destroy();
    return openPostgres(databaseUrl, purpose);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const advice = databaseUrl
      ? "Check DATABASE_URL and that PostgreSQL is running, because it cannot be opened"
      : `Set DATA_DIR to a folder that you can write to, or restore a backup, because ${sqlitePath(dataDir)} cannot be opened`;
    throw new Fault(`${advice} (${errorText(error)}).`);
  }
}
