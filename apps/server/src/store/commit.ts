import type { Kysely } from "kysely";
import type { Lease, Write } from "../table/ports.ts";
import type { Database, Rows } from "./schema.ts";

/** Reads the current epochs, and returns a test of whether one of these leases still holds. */
export async function checkLeases(
  db: Kysely<Rows>,
  leases: readonly Lease[],
  lock = false,
): Promise<(lease: Lease) => boolean> {
  const query = db
    .selectFrom("tables")
    .select(["code", "epoch"])
    .where(
      "code",
      "in",
      leases.map(({ code }) => code),
    );
  const rows = await (lock ? query.forNoKeyUpdate() : query).execute();
  const epochs = new Map(rows.map(({ code, epoch }) => [code, epoch]));
  return ({ code, epoch }) => epochs.get(code) === epoch;
}

async function store(db: Kysely<Rows>, writes: readonly Write[]): Promise<void> {
  const games: Rows["games"][] = [];
  const moves: Rows["moves"][] = [];
  for (const { lease, table, game, move } of writes) {
    if (table) {
      const row = { data: JSON.stringify(table), game_id: table.gameId, touched_at: Date.now() };
      await db.updateTable("tables").set(row).where("code", "=", lease.code).execute();
    }
    if (game) {
      const { id, status, ...facts } = game;
      games.push({ id, status, data: JSON.stringify(facts) });
    }
    if (move) moves.push({ game_id: move.gameId, n: move.index, move: JSON.stringify(move.move) });
  }
  if (games.length > 0) {
    await db
      .insertInto("games")
      .values(games)
      .onConflict((on) =>
        on.column("id").doUpdateSet((row) => ({ status: row.ref("excluded.status"), data: row.ref("excluded.data") })),
      )
      .execute();
  }
  if (moves.length > 0) {
    // A move that was refused because its commit went unanswered may be there already; nobody has seen it.
    await db
      .insertInto("moves")
      .values(moves)
      .onConflict((on) => on.columns(["game_id", "n"]).doUpdateSet((row) => ({ move: row.ref("excluded.move") })))
      .execute();
  }
}

/** Stores, in one transaction, the writes whose lease still holds, and tells which those were. */
export function commit({ db, dialect }: Database, writes: readonly Write[]): Promise<boolean[]> {
  return db.transaction().execute(async (transaction) => {
    // The row locks make a new owner's claim wait for this commit; SQLite has one writer anyway.
    const holds = await checkLeases(
      transaction,
      writes.map(({ lease }) => lease),
      dialect === "postgres",
    );
    await store(
      transaction,
      writes.filter(({ lease }) => holds(lease)),
    );
    return writes.map(({ lease }) => holds(lease));
  });
}
