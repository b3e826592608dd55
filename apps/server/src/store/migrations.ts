import { type Kysely, sql } from "kysely";
import { errorCode, Fault } from "../fault.ts";
import type { Database, Dialect, Rows } from "./schema.ts";

const FIRST = "001-tables-games-moves";

const NO_PRIVILEGE = "42501";

/** A damaged game must not stop the migration. Within a name, JSON would have escaped these quotes. */
const TABLE_ID_IN_GAME: Record<Dialect, string> = {
  sqlite: "case when json_valid(data) then data ->> '$.table.id' end",
  postgres: `substring(data from '"table":[{]"code":"[A-Z]+","id":"([^"]+)"')`,
};

/** Applied in this order. A released one never changes: add the next. */
const migrations = (dialect: Dialect): Record<string, string[]> => ({
  [FIRST]: [
    `create table tables (code text primary key, epoch integer not null, touched_at bigint not null,
      game_id text, data text not null)`,
    "create index tables_by_age on tables (touched_at)",
    "create table games (id text primary key, status text not null, data text not null)",
    // SQLite then keeps a game's moves together in one tree, so a move dirties one page instead of two.
    `create table moves (game_id text not null, n integer not null, move text not null, to_move integer not null,
      primary key (game_id, n)) ${dialect === "sqlite" ? "without rowid" : ""}`,
    "create table probe (id integer primary key, at bigint not null)",
  ],
  // From here on `tables.data` may be of version 2, which an earlier release must not open.
  "002-uptime-and-players": [
    "create table uptime (id integer primary key, up_ms bigint not null, beat_at bigint not null)",
    "insert into uptime values (1, 0, 0)",
  ],
  "003-idle-uptime-and-snapshots": [
    "alter table tables add column touched_up_ms bigint not null default 0",
    "update tables set touched_up_ms = (select up_ms from uptime)",
    "drop index tables_by_age",
    "create index tables_by_idleness on tables (touched_up_ms)",
    "create table snapshots (code text primary key, seal text not null, data text not null)",
  ],
  // From here on a game may have `fairness.later`, and an earlier release would roll it from the wrong secret.
  "004-server-lease": [
    "create table server_lease (id integer primary key, holder text not null, rank bigint not null, beats bigint not null)",
    "insert into server_lease values (1, '', 0, 0)",
  ],
  "005-lasting-bans": ["create table lasting_bans (table_id text primary key, players text not null)"],
  // From here on `tables.data` may be of version 4.
  "006-lasting-tables": [
    "alter table tables add column kept integer not null default 0",
    "alter table games add column table_id text",
    `update games set table_id = ${TABLE_ID_IN_GAME[dialect]} where data like '%"table":{%'`,
    "create index games_by_table on games (table_id, id)",
    `create table results (code text not null, n integer not null, season integer not null, game_id text not null,
      data text not null, reckoning text, primary key (code, n)) ${dialect === "sqlite" ? "without rowid" : ""}`,
    "create index results_by_game on results (game_id)",
    "create table chats (code text primary key, data text not null)",
    `create table gone_tables (table_id text primary key, code text not null, epoch integer not null,
      gone_at bigint not null, fate text not null)`,
    "create index gone_tables_by_code on gone_tables (code)",
    `create table subscriptions (code text not null, device text not null, data text not null, notice text,
      due_at bigint, attempts integer not null default 0, primary key (code, device))`,
    "create index subscriptions_by_due on subscriptions (due_at) where due_at is not null",
    "create table server_keys (name text primary key, data text not null)",
    `create table device_copies (id text primary key, revision bigint not null, bytes integer not null,
      touched_at bigint not null, data text not null)`,
    "create index device_copies_by_age on device_copies (touched_at, bytes)",
  ],
});

/**
 * Earlier releases ran Kysely's migrator, so its table and its lock are kept. The migrator itself takes any schema's
 * table for its own, and locks a session, which a pooler may hand to someone else.
 */
const CREATE_HISTORY = sql`create table if not exists kysely_migration
  (name varchar(255) not null primary key, timestamp varchar(255) not null)`;
const LOCK = sql`select pg_advisory_xact_lock(3853314791062309107)`;

/** The history that the search path leads to, and whether it stands where we would create ours. */
const FIND_HISTORY = {
  sqlite: sql<{ here: unknown }>`select 1 as here from sqlite_schema where name = 'kysely_migration'`,
  postgres: sql<{ here: unknown }>`select nspname = current_schema() as here
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relname = 'kysely_migration' and nspname = any(current_schemas(false))
    order by array_position(current_schemas(false), nspname)`,
};

/** Only reads, so that a database which this release does not understand stays untouched. */
export async function appliedMigrations(database: Database, db: Kysely<Rows> = database.db): Promise<string[]> {
  const { dialect, label } = database;
  const [history] = (await FIND_HISTORY[dialect].execute(db)).rows;
  if (!history) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db).catch((error) => {
    // Another program's table need not be ours to read.
    if (history.here || errorCode(error) !== NO_PRIVILEGE) throw error;
    return { rows: [] };
  });
  const names = rows.map(({ name }) => name);
  if (!names.includes(FIRST)) {
    if (names.length === 0 || !history.here) return [];
    throw new Fault(`Give Dice Night a database or a schema of its own, because another program uses ${label}.`);
  }
  if (names.some((name) => !(name in migrations(dialect)))) {
    throw new Fault(
      `Upgrade Dice Night to open ${label}, which was written by a later release and has been left as it is.`,
    );
  }
  return names;
}

export const isUpToDate = async (database: Database): Promise<boolean> =>
  (await appliedMigrations(database)).length === Object.keys(migrations(database.dialect)).length;

/** Runs in one transaction under a lock, so processes that start together, or die half-way, do no harm. */
export async function migrate(database: Database): Promise<void> {
  const isNew = (await appliedMigrations(database)).length === 0;
  if (await isUpToDate(database)) return;
  await database.db.transaction().execute(async (db) => {
    if (database.dialect === "postgres") await LOCK.execute(db);
    if (isNew) await CREATE_HISTORY.execute(db);
    const applied = await appliedMigrations(database, db);
    for (const [name, statements] of Object.entries(migrations(database.dialect))) {
      if (applied.includes(name)) continue;
      for (const statement of statements) await sql.raw(statement).execute(db);
      await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(db);
    }
  });
}
