import type { GameRecord, RecordedMove } from "@dice-night/engine";
import type { StoredGame, TableData, TableTwo } from "@dice-night/table";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { SITE } from "../site/paths.ts";
import type { Lists } from "./lists.ts";

/** Raise it when anything stored changes its meaning, and add the step to `upgrade-database.ts`. No page opens a higher one. */
const VERSION = 2;

export interface FoundGame {
  readonly record: GameRecord;
  /** Whose dice it was played with. */
  readonly source: "server" | "device";
}

interface Schema extends DBSchema {
  /** A device has one table for each game, under the game's id, and one for each seed that it was given. */
  tables: { key: string; value: { epoch: number; data: TableData | TableTwo } };
  /** The games of those tables, by id. */
  games: { key: string; value: StoredGame; indexes: { seed: string } };
  moves: { key: [gameId: string, index: number]; value: RecordedMove };
  /** Games that were played elsewhere, by id. */
  records: { key: string; value: FoundGame; indexes: { seed: string } };
  lists: { key: keyof Lists; value: Lists[keyof Lists] };
}

const STORES = ["tables", "games", "moves", "records", "lists"] as const;

export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<Schema, typeof STORES, Mode>;

export type Upgrading = IDBPTransaction<Schema, (typeof STORES)[number][], "versionchange">;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/** A request that fails aborts its transaction, but code that throws does not. */
function abort(transaction: Pick<IDBTransaction, "abort">): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

function addMissingStores(transaction: Upgrading): void {
  const { db: database } = transaction;
  for (const store of STORES) if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
  transaction.objectStore("games").createIndex("seed", "seed");
  transaction.objectStore("records").createIndex("seed", "record.seed");
}

/** An upgrade cannot wait for its script, which few visits need. So an older database takes a second attempt. */
async function connect(upgradeContents?: (transaction: Upgrading) => Promise<void>): Promise<IDBPDatabase<Schema>> {
  let lacksScript = false;
  try {
    return await openDB<Schema>(SITE, VERSION, {
      upgrade(_database, oldVersion, _newVersion, transaction) {
        transaction.done.catch(() => {});
        lacksScript = oldVersion > 0 && !upgradeContents;
        if (lacksScript) return transaction.abort();
        addMissingStores(transaction);
        upgradeContents?.(transaction).catch(() => abort(transaction));
      },
      // A newer page in another tab wants to upgrade it.
      blocking: disconnect,
      terminated: disconnect,
    });
  } catch (error) {
    if (!lacksScript) throw error;
    return connect((await import("./upgrade-database.ts")).upgradeFirstDatabase);
  }
}

/** All of `work` is stored, or none. */
export async function inTransaction<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  let transaction: Transaction<Mode> | undefined;
  try {
    connection ??= connect();
    transaction = (await connection).transaction(STORES, mode);
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    if (transaction) abort(transaction);
    disconnect();
    throw error;
  }
}
