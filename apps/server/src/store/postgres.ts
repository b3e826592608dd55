import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { log } from "../ops/log.ts";
import type { Batch, Database, Outcome, Row, Rows, Statement } from "./schema.ts";

/** Of a serving process: a database that hangs must turn into refusals rather than a frozen table. */
const QUERY_TIMEOUT_MS = 5000;

/**
 * A process frozen inside a commit would keep its locks, and its tables, for ever. The limit is set for each
 * transaction, because a pooler refuses it as a startup parameter and hands a session's settings to others.
 */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = 1500";

function openPool(config: pg.PoolConfig): pg.Pool {
  // Times and counts are bigints, which pg would hand over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types, connectionTimeoutMillis: 3000, keepAlive: true });
  // Without listeners, a connection that breaks between queries would end the process.
  pool.on("connect", (client) =>
    client.on("error", ({ message }) => log.warn({ message }, "A database connection broke")),
  );
  return pool.on("error", () => {});
}

async function transact(pool: pg.Pool, { unless, statements }: Batch): Promise<Outcome> {
  const client = await pool.connect();
  const run = async ({ sql, parameters }: Statement) => (await client.query<Row>(sql, [...parameters])).rows;
  try {
    await client.query(BEGIN);
    const obstacles = unless ? await run(unless) : [];
    const results: Row[][] = [];
    if (obstacles.length === 0) for (const statement of statements) results.push(await run(statement));
    await client.query("commit");
    client.release();
    return { obstacles, results };
  } catch (error) {
    // Closing it rolls back, even where the database has stopped answering.
    client.release(true);
    throw error;
  }
}

export function openPostgres(url: string, purpose: "serving" | "upkeep"): Database {
  const config = { connectionString: url, query_timeout: purpose === "serving" ? QUERY_TIMEOUT_MS : undefined };
  // Moves have a connection to themselves, and so never queue for one behind loads and reads.
  const [forMoves, forTheRest] = [openPool({ ...config, max: 1 }), openPool({ ...config, max: 9 })];
  const db = new Kysely<Rows>({ dialect: new PostgresDialect({ pool: forTheRest }) });
  const { host, pathname } = new URL(url);
  return {
    db,
    reader: db,
    dialect: "postgres",
    label: `PostgreSQL at ${host}${pathname}`,
    transact: (batch) => transact(forMoves, batch),
    transactAside: (batch) => transact(forTheRest, batch),
    async close() {
      await Promise.all([forMoves, forTheRest].map((pool) => pool.ending || pool.end()));
    },
  };
}
