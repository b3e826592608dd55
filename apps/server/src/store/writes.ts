import type { Write } from "@dice-night/table";
import { type Kysely, sql } from "kysely";
import type { Rows, Statement } from "./schema.ts";
import { sealSnapshot } from "./snapshots.ts";

export type Touch = Pick<Rows["tables"], "touched_at" | "touched_up_ms">;

/** A game without a move holds nothing worth keeping once its table has gone on to another. */
const dropEmptyGame = (db: Kysely<Rows>, code: string, nextId: string): Statement =>
  sql`delete from games where id = (select game_id from tables where code = ${code}) and id <> ${nextId}
    and not exists (select 1 from moves where game_id = games.id)`.compile(db);

/** All of a table's write but its moves. */
export function statementsOf(db: Kysely<Rows>, write: Write, touch: () => Touch): Statement[] {
  const { lease, table, game, keepMoves, moves: [move] = [], snapshot } = write;
  const statements: Statement[] = [];
  if (table) {
    if (game) statements.push(dropEmptyGame(db, lease.code, game.id));
    const row = { data: JSON.stringify(table), game_id: table.gameId, ...touch() };
    statements.push(db.updateTable("tables").set(row).where("code", "=", lease.code).compile());
  }
  if (game) {
    const { id, status, ...facts } = game;
    const upsert = db
      .insertInto("games")
      .values({ id, status, data: JSON.stringify(facts) })
      .onConflict((on) => on.column("id").doUpdateSet({ status, data: sql`excluded.data` }));
    statements.push(upsert.compile());
    if (keepMoves !== undefined)
      statements.push(db.deleteFrom("moves").where("game_id", "=", id).where("n", ">=", keepMoves).compile());
  }
  if (move && snapshot) {
    const upsert = db
      .insertInto("snapshots")
      .values({ code: lease.code, ...sealSnapshot(move.gameId, snapshot) })
      .onConflict((on) => on.column("code").doUpdateSet({ seal: sql`excluded.seal`, data: sql`excluded.data` }));
    statements.push(upsert.compile());
  }
  return statements;
}

/** A write that changes nothing of worth, to see whether the database takes one. */
export function probe(db: Kysely<Rows>): Statement {
  const at = Date.now();
  return db
    .insertInto("probe")
    .values({ id: 1, at })
    .onConflict((on) => on.column("id").doUpdateSet({ at }))
    .compile();
}
