import { statSync } from "node:fs";
import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import type { Batch, Database, Outcome, Rows, Statement } from "../schema.ts";
import { SqliteThread } from "./thread.ts";

const bare = ({ sql, parameters }: Statement): Statement => ({ sql, parameters });

function kyselyOn(thread: SqliteThread): Kysely<Rows> {
  let release = () => {};
  const connection: DatabaseConnection = {
    executeQuery: async <Result>(query: Statement) => ({ rows: (await thread.call("query", bare(query))) as Result[] }),
    streamQuery() {
      throw new Error("Rows do not stream from SQLite's thread");
    },
  };
  const driver: Driver = {
    async init() {},
    async acquireConnection() {
      release = await thread.takeTurn();
      return connection;
    },
    releaseConnection: async () => release(),
    beginTransaction: (_connection, { accessMode }) => thread.call("begin", accessMode === "read only"),
    commitTransaction: () => thread.call("commit"),
    rollbackTransaction: () => thread.call("rollBack"),
    destroy: () => thread.close(),
  };
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

/** An SQLite file. Once `close` has resolved, nothing of it is open, so it can be renamed or deleted on any system. */
export class SqliteDatabase implements Database {
  readonly dialect = "sqlite";
  readonly label: string;
  readonly db: Kysely<Rows>;
  reader: Kysely<Rows>;
  private readonly path: string;
  private readonly writing: SqliteThread;
  private reading: SqliteThread | undefined;
  private isDurable = false;

  private constructor(path: string, label: string, thread: SqliteThread) {
    this.path = path;
    this.label = label;
    this.writing = thread;
    this.db = kyselyOn(thread);
    this.reader = this.db;
  }

  static async open(path: string, label = path): Promise<SqliteDatabase> {
    return new SqliteDatabase(path, label, await SqliteThread.open(path));
  }

  /** Rejects with the code SQLITE_BUSY where another process holds it. */
  holdLock(path: string): Promise<void> {
    return this.writing.call("holdLock", path);
  }

  /** SQLite notices pages that are missing, but fills up one that is cut short. A log may hold the rest of it. */
  async checkLength(): Promise<void> {
    // This reads the header, and so refuses any other kind of file for what it is.
    await sql`pragma schema_version`.execute(this.db);
    const { rows } = await sql<{ page_size: number }>`pragma page_size`.execute(this.db);
    const endsInPage = rows.some(({ page_size }) => statSync(this.path).size % page_size !== 0);
    if (endsInPage && !statSync(`${this.path}-wal`, { throwIfNoEntry: false })?.size) {
      throw Object.assign(new Error("its end is missing"), { code: "SQLITE_CORRUPT" });
    }
  }

  async makeDurable(): Promise<void> {
    await this.writing.call("makeDurable");
    this.isDurable = true;
  }

  /** Gives reads a thread of their own. */
  async startReader(): Promise<void> {
    this.reading = await SqliteThread.open(this.path);
    this.reader = kyselyOn(this.reading);
    // It finds the log by name on its first read, which must not come after someone has replaced that.
    await this.reading.call("query", { sql: "select count(*) from sqlite_schema", parameters: [] });
  }

  async transact({ unless, statements }: Batch): Promise<Outcome> {
    const release = await this.writing.takeTurn();
    const batch = { unless: unless && bare(unless), statements: statements.map(bare) };
    return this.writing.call("transact", batch).finally(release);
  }

  /** Should it fail, the log is overwritten a little later. */
  async scrub(): Promise<void> {
    const release = await this.writing.takeTurn();
    await this.writing
      .call("checkpoint")
      .catch(() => {})
      .finally(release);
  }

  async close(): Promise<void> {
    await this.reading?.close();
    // Should it fail, the log stays where it is and nothing is lost.
    if (this.isDurable) await this.writing.call("checkpoint").catch(() => {});
    await this.writing.close();
  }
}
