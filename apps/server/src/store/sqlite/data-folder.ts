import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { errorCode, Fault } from "../../fault.ts";
import type { SqliteDatabase } from "./database.ts";

export const sqlitePath = (dataDir: string): string => join(dataDir, "dice-night.sqlite");

/** SQLite would open a read-only file without a word, and give its log the same mode. */
export function makeWritableFolder(dataDir: string): void {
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
export function requireDatabase(dataDir: string): void {
  if (statSync(sqlitePath(dataDir), { throwIfNoEntry: false })) return;
  throw new Fault(`Set DATA_DIR or --data-dir to the server's data folder, because ${dataDir} holds no database.`);
}

/** Two servers on one folder would take each other's tables at every join. */
export async function keepOtherServersOut(database: SqliteDatabase, dataDir: string): Promise<void> {
  await database.holdLock(join(dataDir, "dice-night.lock")).catch((error) => {
    if (errorCode(error) !== "SQLITE_BUSY") throw error;
    throw new Fault(
      `Stop the other Dice Night server that uses ${dataDir}, or give this one a folder of its own with DATA_DIR or --data-dir.`,
    );
  });
}

/** SQLite notices pages that are missing, but fills up one that is cut short. A log may hold the rest of it. */
export async function checkLength({ db }: SqliteDatabase, path: string): Promise<void> {
  const { rows } = await sql<{ page_size: number }>`pragma page_size`.execute(db);
  const endsInPage = rows.some(({ page_size }) => statSync(path).size % page_size !== 0);
  if (endsInPage && !statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) {
    throw Object.assign(new Error("its end is missing"), { code: "SQLITE_CORRUPT" });
  }
}
