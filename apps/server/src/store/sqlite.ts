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
const BUSY_TIMEOUT_MS = 100;

const STATEMENTS_KEPT = 128;

/** libsql aborts the process, past any `catch`, when it is handed a value that it cannot bind. */
function bindable(value: unknown): string | number | null {
  if (typeof value === "string" || typeof value === "number" || value === null) return value;
  if (typeof value === "boolean") return Number(value);
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}`);
}

/** After a full disk or an I/O error, SQLite has rolled back by itself. */
function rollBack(file: Libsql.Database): void {
  if (file.inTransaction) file.exec("rollback");
}

/** libsql leaves a write that finds the file locked running, and no commit succeeds after it: so lock first. */
function withWriteLock<Result>(file: Libsql.Database, write: () => Result): Result {
  if (file.inTransaction) return write();
  file.exec("begin immediate");
  try {
    const result = write();
    file.exec("commit");
    return result;
  } finally {
    rollBack(file);
  }
}

function prepare(file: Libsql.Database, text: string): SqliteStatement {
  const statement = file.prepare(text);
  const writes = /^(insert|update|delete)/.test(text);
  const guarded =
    <Result>(run: (values: unknown[]) => Result) =>
    (values: readonly unknown[]) =>
      writes ? withWriteLock(file, () => run(values.map(bindable))) : run(values.map(bindable));
  return {
    reader: statement.reader,
    all: guarded((values) => statement.all(values)),
    run: guarded((values) => statement.run(values)),
    iterate: guarded((values) => statement.iterate(values)),
  };
}

class TransactionalAdapter extends SqliteAdapter {
  /** SQLite does support it, and a migration must not be left half done. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function openSqlite(path: string): Database {
  const file = new Libsql(path);
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  const statements = new LRUCache<string, SqliteStatement>({
    max: STATEMENTS_KEPT,
    memoMethod: (text) => prepare(file, text),
  });
  const database: SqliteDatabase = { prepare: (text) => statements.memo(text), close: () => file.close() };

  class Driver extends SqliteDriver {
    /** A writer takes its lock before it reads, so that what it read still holds when it writes. */
    override async beginTransaction(_connection: DatabaseConnection, settings?: { accessMode?: string }) {
      file.exec(settings?.accessMode === "read only" ? "begin" : "begin immediate");
    }
    override async commitTransaction() {
      file.exec("commit");
    }
    override async rollbackTransaction() {
      rollBack(file);
    }
  }
  class Dialect extends SqliteDialect {
    override createDriver = () => new Driver({ database });
    override createAdapter = () => new TransactionalAdapter();
  }
  return { db: new Kysely<Rows>({ dialect: new Dialect({ database }) }), dialect: "sqlite", label: path };
}

/** With these, a commit that has returned survives a power cut. */
export async function makeDurable({ db }: Database): Promise<void> {
  for (const pragma of ["journal_mode = wal", "synchronous = full", "fullfsync = on"]) {
    await db.executeQuery(CompiledQuery.raw(`pragma ${pragma}`));
  }
}
