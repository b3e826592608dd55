import type { Result, StoredGame, Write } from "@dice-night/table";
import { type Kysely, sql } from "kysely";
import type { Rows, Statement } from "./schema.ts";
import { sealSnapshot } from "./snapshots.ts";
import { subscriptionStatements } from "./subscriptions.ts";

export type Touch = Pick<Rows["tables"], "touched_at" | "touched_up_ms">;

/** A game without a move holds nothing worth keeping once its table has gone on to another. */
const dropEmptyGame = (db: Kysely<Rows>, code: string, nextId: string): Statement =>
  sql`delete from games where id = (select game_id from tables where code = ${code}) and id <> ${nextId}
    and not exists (select 1 from moves where game_id = games.id)`.compile(db);

export const putGame = (db: Kysely<Rows>, { id, status, ...facts }: StoredGame): Statement =>
  db
    .insertInto("games")
    .values({ id, status, table_id: facts.table?.id ?? null, data: JSON.stringify(facts) })
    .onConflict((on) =>
      on.column("id").doUpdateSet({ status, table_id: sql`excluded.table_id`, data: sql`excluded.data` }),
    )
    .compile();

/** It does not bring back a game that has been erased meanwhile. */
export const rewriteGame = (db: Kysely<Rows>, { id, status: _status, ...facts }: StoredGame) =>
  db.updateTable("games").set("data", JSON.stringify(facts)).where("id", "=", id).compile();

export function putResult(db: Kysely<Rows>, code: string, result: Result): Statement {
  const row = { season: result.season, game_id: result.id, data: JSON.stringify(result), reckoning: null };
  return db
    .insertInto("results")
    .values({ code, n: result.n, ...row })
    .onConflict((on) => on.columns(["code", "n"]).doUpdateSet(row))
    .compile();
}

/** All of a table's write but its moves. */
export function statementsOf(db: Kysely<Rows>, write: Write, touch: () => Touch): Statement[] {
  const { lease, table, game, keepMoves, moves: [move] = [], snapshot, result, chat } = write;
  const { code } = lease;
  const statements: Statement[] = [];
  if (table) {
    if (game) statements.push(dropEmptyGame(db, code, game.id));
    const row = { data: JSON.stringify(table), game_id: table.gameId, kept: Number(table.name !== ""), ...touch() };
    statements.push(db.updateTable("tables").set(row).where("code", "=", code).compile());
    statements.push(...subscriptionStatements(db, write, table));
  }
  if (game) statements.push(putGame(db, game));
  if (game && table && keepMoves !== undefined) {
    statements.push(
      db.deleteFrom("moves").where("game_id", "=", game.id).where("n", ">=", keepMoves).compile(),
      db.deleteFrom("results").where("code", "=", code).where("n", ">", table.gamesFinished).compile(),
    );
  }
  if (result) statements.push(putResult(db, code, result));
  if (move && snapshot) {
    const upsert = db
      .insertInto("snapshots")
      .values({ code, ...sealSnapshot(move.gameId, snapshot) })
      .onConflict((on) => on.column("code").doUpdateSet({ seal: sql`excluded.seal`, data: sql`excluded.data` }));
    statements.push(upsert.compile());
  }
  if (chat) {
    const upsert = db
      .insertInto("chats")
      .values({ code, data: JSON.stringify(chat) })
      .onConflict((on) => on.column("code").doUpdateSet({ data: sql`excluded.data` }));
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
