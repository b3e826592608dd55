import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { errorText, Fault } from "../fault.ts";
import type { Settings } from "../settings.ts";
import { appliedMigrations, migrate } from "./migrations.ts";
import { openPostgres } from "./postgres.ts";
import type { Database } from "./schema.ts";
import { makeDurable, openSqlite } from "./sqlite.ts";

type Location = Pick<Settings, "dataDir" | "databaseUrl">;

export const sqlitePath = (dataDir: string): string => join(dataDir, "dice-night.sqlite");

async function migrated(database: Database): Promise<Database> {
  try {
    await appliedMigrations(database);
    if (database.dialect === "sqlite") await makeDurable(database);
    await migrate(database);
    return database;
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}

/** Opens the database that the settings name, at this release's schema. */
export async function openDatabase(
  { dataDir, databaseUrl }: Location,
  purpose: "serving" | "upkeep",
): Promise<Database> {
  try {
    if (!databaseUrl) {
      // It holds the secrets of running games.
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      return await migrated(openSqlite(sqlitePath(dataDir)));
    }
    // A migration may outlast a serving connection's timeouts.
    const upkeep = await migrated(openPostgres(databaseUrl, "upkeep"));
    if (purpose === "upkeep") return upkeep;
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
