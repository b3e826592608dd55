import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { Fault } from "../fault.ts";
import type { Database, Dialect } from "./schema.ts";

/** Applied in the order of their names. A released one never changes: add the next. */
const migrations = (dialect: Dialect): Record<string, Migration> => ({
  "001-tables-games-moves": {
    async up(db: Kysely<unknown>) {
      // SQLite then keeps a game's moves together in one tree, so a move dirties one page instead of two.
      const clustered = sql.raw(dialect === "sqlite" ? "without rowid" : "");
      const statements = [
        sql`create table tables (code text primary key, epoch integer not null, touched_at bigint not null,
          game_id text, data text not null)`,
        sql`create index tables_by_age on tables (touched_at)`,
        sql`create table games (id text primary key, status text not null, data text not null)`,
        sql`create table moves (game_id text not null, n integer not null, move text not null, to_move integer not null,
          primary key (game_id, n)) ${clustered}`,
        sql`create table probe (id integer primary key, at bigint not null)`,
      ];
      for (const statement of statements) await statement.execute(db);
    },
  },
  // From here on `tables.data` may be of version 2, which an earlier release must not open.
  "002-uptime-and-players": {
    async up(db: Kysely<unknown>) {
      await sql`create table uptime (id integer primary key, up_ms bigint not null, beat_at bigint not null)`.execute(
        db,
      );
      await sql`insert into uptime values (1, 0, 0)`.execute(db);
    },
  },
});

/** Only reads, so that a database which this release does not understand stays untouched. */
export async function appliedMigrations({ db, dialect, label }: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !(name in migrations(dialect)))) {
    throw new Fault(
      `Upgrade Dice Night to open ${label}, which was written by a later release and has been left as it is.`,
    );
  }
  return rows.map(({ name }) => name);
}

export const isUpToDate = async (database: Database): Promise<boolean> =>
  (await appliedMigrations(database)).length === Object.keys(migrations(database.dialect)).length;

/** Runs in one transaction under a lock, so processes that start together, or die half-way, do no harm. */
export async function migrate(database: Database): Promise<void> {
  if (await isUpToDate(database)) return;
  const migrator = new Migrator({
    db: database.db,
    provider: { getMigrations: async () => migrations(database.dialect) },
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
