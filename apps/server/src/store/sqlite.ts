import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import type { Database, Rows } from "./schema.ts";

/** The wait blocks the whole process, so it is short; a refused move can be tried again. */
const BUSY_TIMEOUT_MS = 250;

const STATEMENTS_KEPT = 128;

/** libsql aborts the process, past any `catch`, when it is handed a value that it cannot bind. */
function bindable(value: unknown): string | number | null {
  if (typeof value === "string" || typeof value === "number" || value === null) return value;
  if (typeof value === "boolean") return Number(value);
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}`);
}

function adapt(file: Libsql.Database): SqliteDatabase {
  const prepared = new LRUCache<string, SqliteStatement>({ max: STATEMENTS_KEPT });
  function prepare(text: string): SqliteStatement {
    const statement = file.prepare(text);
    // A statement that has failed is not reset, and would fail again or hold its lock.
    const guarded =
      <Result>(run: (values: unknown[]) => Result) =>
      (values: readonly unknown[]) => {
        try {
          return run(values.map(bindable));
        } catch (error) {
          prepared.delete(text);
          throw error;
        }
      };
    const adapted: SqliteStatement = {
      reader: statement.reader,
      all: guarded((values) => statement.all(values)),
      run: guarded((values) => statement.run(values)),
      iterate: guarded((values) => statement.iterate(values)),
    };
    prepared.set(text, adapted);
    return adapted;
  }
  return { prepare: (text) => prepared.get(text) ?? prepare(text), close: () => file.close() };
}

class TransactionalAdapter extends SqliteAdapter {
  /** SQLite does support it, and a migration must not be left half done. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function openSqlite(path: string): Database {
  const file = new Libsql(path, { timeout: BUSY_TIMEOUT_MS });
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  const config = { database: adapt(file) };

  class Driver extends SqliteDriver {
    /** A writer takes its lock before it reads, so that what it read still holds when it writes. */
    override async beginTransaction(_connection: DatabaseConnection, settings?: { accessMode?: string }) {
      file.exec(settings?.accessMode === "read only" ? "begin" : "begin immediate");
    }
    override async commitTransaction() {
      file.exec("commit");
    }
    /** After a full disk or an I/O error, SQLite has rolled back by itself. */
    override async rollbackTransaction() {
      if (file.inTransaction) file.exec("rollback");
    }
  }
  class Dialect extends SqliteDialect {
    override createDriver = () => new Driver(config);
    override createAdapter = () => new TransactionalAdapter();
  }
  return { db: new Kysely<Rows>({ dialect: new Dialect(config) }), dialect: "sqlite", label: path };
}

/** With these, a commit that has returned survives a power cut. */
export async function makeDurable({ db }: Database): Promise<void> {
  await db.executeQuery(CompiledQuery.raw("pragma journal_mode = wal"));
  await db.executeQuery(CompiledQuery.raw("pragma synchronous = full"));
  await db.executeQuery(CompiledQuery.raw("pragma fullfsync = on"));
}
