import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { log } from "../log.ts";
import type { Database, Rows } from "./schema.ts";

/** Of a serving process: a database that hangs must turn into refusals rather than a frozen table. */
const SERVING_TIMEOUTS = {
  query_timeout: 5000,
  // A process frozen inside a commit would otherwise keep its locks, and its tables, for ever.
  idle_in_transaction_session_timeout: 1500,
};

export function openPostgres(url: string, purpose: "serving" | "upkeep"): Database {
  // Times and counts are bigints, which pg would hand over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    ...(purpose === "serving" && SERVING_TIMEOUTS),
  });
  // Without listeners, a connection that breaks between queries would end the process.
  pool.on("connect", (client) =>
    client.on("error", ({ message }) => log.warn({ message }, "A database connection broke")),
  );
  pool.on("error", () => {});
  const { host, pathname } = new URL(url);
  return {
    db: new Kysely<Rows>({ dialect: new PostgresDialect({ pool }) }),
    dialect: "postgres",
    label: `PostgreSQL at ${host}${pathname}`,
  };
}
