import { statSync } from "node:fs";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import type { Batch, Outcome, Row, Statement } from "../schema.ts";

/** Every table's move waits this long for another program's lock, and is then refused. */
const BUSY_TIMEOUT_MS = 100;

/** A server that was just killed or told to stop may need a moment to let go. */
const LOCK_WAIT_MS = 1000;

const STATEMENTS_KEPT = 128;

const WRITES = /^(insert|update|delete)/;

/** libsql aborts the process, past any `catch`, when it is handed a value that it cannot bind. */
function bindable(value: unknown): string | number | null {
  if (typeof value === "string" || typeof value === "number" || value === null) return value;
  if (typeof value === "boolean") return Number(value);
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}`);
}

/** The only bytes that we ever read are those of `anyText`. */
function withText(row: Row): Row {
  for (const column in row) {
    const value = row[column];
    if (value instanceof ArrayBuffer) row[column] = Buffer.from(value).toString();
  }
  return row;
}

const identityOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** One connection to an SQLite file. Every call blocks, so it lives in a thread of its own. */
export class SqliteConnection {
  private readonly file: Libsql.Database;
  private readonly path: string;
  private readonly prepared = new LRUCache<string, Libsql.Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (text) => this.file.prepare(text),
  });
  private watched: { path: string; identity: bigint | undefined }[] = [];
  private lock: { path: string; identity: bigint | undefined; file: Libsql.Database } | undefined;

  constructor(path: string) {
    this.path = path;
    this.file = new Libsql(path);
    this.file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }

  /** SQLite's own lock on an empty file. The system lets go of it when this process ends, however that happens. */
  holdLock(path: string): void {
    const file = new Libsql(path);
    try {
      file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma journal_mode = memory; begin exclusive`);
    } catch (error) {
      file.close();
      throw error;
    }
    this.lock?.file.close();
    this.lock = { path, identity: identityOf(path), file };
  }

  /** From now on, a commit that has returned survives a power cut, and what it deletes is overwritten. */
  makeDurable(): void {
    this.file.exec(
      "pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on; pragma secure_delete = on",
    );
    // The log is made by the first read.
    this.query({ sql: "select count(*) from sqlite_schema", parameters: [] });
    this.watched = [this.path, `${this.path}-wal`].map((path) => ({ path, identity: identityOf(path) }));
  }

  query(statement: Statement): Row[] {
    // libsql leaves a write that finds the file locked running, and no commit succeeds after it: so lock first.
    const needsLock = WRITES.test(statement.sql) && !this.file.inTransaction;
    return needsLock ? this.atomically(() => this.run(statement)) : this.run(statement);
  }

  transact({ unless, statements }: Batch): Outcome {
    return this.atomically(() => {
      const obstacles = unless ? this.run(unless) : [];
      return { obstacles, results: obstacles.length > 0 ? [] : statements.map((statement) => this.run(statement)) };
    });
  }

  /** A writer takes its lock before it reads, so that what it read still holds when it writes. */
  begin(isReadOnly: boolean): void {
    this.file.exec(isReadOnly ? "begin" : "begin immediate");
  }

  commit(): void {
    this.checkFiles();
    this.file.exec("commit");
  }

  /** After a full disk or an I/O error, SQLite has rolled back by itself. */
  rollBack(): void {
    if (this.file.inTransaction) this.file.exec("rollback");
  }

  /** Moves the log into the main file. A close does so too, but not while another program has the file open. */
  checkpoint(): void {
    this.query({ sql: "pragma wal_checkpoint(truncate)", parameters: [] });
  }

  private atomically<Result>(work: () => Result): Result {
    this.begin(false);
    try {
      const result = work();
      this.commit();
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  private run({ sql, parameters }: Statement): Row[] {
    const [statement, values] = [this.prepared.memo(sql), parameters.map(bindable)];
    if (statement.reader) return (statement.all(values) as Row[]).map(withText);
    statement.run(values);
    return [];
  }

  /** A deleted file takes writes for as long as it is open, and then they are gone. */
  private checkFiles(): void {
    const lost = this.watched.find(({ path, identity }) => identityOf(path) !== identity);
    if (lost) {
      throw new Error(
        `${lost.path} was deleted, moved or replaced while the server ran: move it back, or restart the server`,
      );
    }
    if (this.lock && identityOf(this.lock.path) !== this.lock.identity) this.holdLock(this.lock.path);
  }
}
