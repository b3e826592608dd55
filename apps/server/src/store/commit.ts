import type { Lease, Write } from "@dice-night/table";
import type { Kysely } from "kysely";
import { insertMoves, selectLostLeases } from "./hot-queries.ts";
import type { Database, Dialect, Rows } from "./schema.ts";

/** Those of the leases whose table has gone to another owner. */
export async function lostLeases(db: Kysely<Rows>, dialect: Dialect, leases: readonly Lease[]): Promise<Lease[]> {
  const pairs = leases.map(({ code, epoch }) => [code, epoch]);
  const { rows } = await db.executeQuery<Lease>(selectLostLeases(dialect, pairs));
  return rows.length === 0
    ? []
    : leases.filter(({ code, epoch }) => rows.some((row) => row.code === code && row.epoch === epoch));
}

async function storeDocuments(db: Kysely<Rows>, { lease, table, game, keepMoves }: Write): Promise<void> {
  if (table) {
    const row = { data: JSON.stringify(table), game_id: table.gameId, touched_at: Date.now() };
    await db.updateTable("tables").set(row).where("code", "=", lease.code).execute();
  }
  if (game) {
    const { id, status, ...facts } = game;
    const row = { status, data: JSON.stringify(facts) };
    await db
      .insertInto("games")
      .values({ id, ...row })
      .onConflict((on) => on.column("id").doUpdateSet(row))
      .execute();
    if (keepMoves !== undefined)
      await db.deleteFrom("moves").where("game_id", "=", id).where("n", ">=", keepMoves).execute();
  }
}

/** Stores, in one transaction, the writes whose lease still holds, and tells which those were. */
export function commit({ db, dialect }: Database, writes: readonly Write[]): Promise<boolean[]> {
  return db.transaction().execute(async (transaction) => {
    const lost = await lostLeases(
      transaction,
      dialect,
      writes.map(({ lease }) => lease),
    );
    const moves = [];
    for (const write of writes) {
      if (lost.includes(write.lease)) continue;
      if (write.table || write.game) await storeDocuments(transaction, write);
      const { move } = write;
      if (move) moves.push([move.gameId, move.index, JSON.stringify(move.move), move.toMove]);
    }
    if (moves.length > 0) await transaction.executeQuery(insertMoves(dialect, moves));
    return writes.map(({ lease }) => !lost.includes(lease));
  });
}
