import type { Lease, StoredMove } from "@dice-night/table";
import type { Dialect, Row, Statement } from "./schema.ts";

// Every commit runs these two. Each takes its rows as one JSON list, so that it is a constant that is prepared once.

const rowsOf: Record<Dialect, string> = {
  sqlite: "json_each(?) as item",
  postgres: "jsonb_array_elements($1) as item(value)",
};

function query<Item>(rowOf: (item: Item) => unknown[], text: (rows: string, dialect: Dialect) => string) {
  const texts = { sqlite: text(rowsOf.sqlite, "sqlite"), postgres: text(rowsOf.postgres, "postgres") };
  return (dialect: Dialect, items: readonly Item[]): Statement => ({
    sql: texts[dialect],
    parameters: [JSON.stringify(items.map(rowOf))],
  });
}

/**
 * Selects the leases that no longer hold. On PostgreSQL it locks the
 * others, so that a new owner's claim waits for this commit; SQLite has one writer anyway.
 */
export const selectLostLeases = query(
  ({ code, epoch }: Lease) => [code, epoch],
  (rows, dialect) => `select value ->> 0 as code, cast(value ->> 1 as integer) as epoch from ${rows}
    where (select epoch from tables where code = value ->> 0 ${dialect === "postgres" ? "for no key update" : ""})
    is distinct from cast(value ->> 1 as integer)`,
);

export const isAmong = (rows: readonly Row[], { code, epoch }: Lease): boolean =>
  rows.some((row) => row.code === code && row.epoch === epoch);

export const insertMoves = query(
  ({ gameId, index, move, toMove }: StoredMove) => [gameId, index, JSON.stringify(move), toMove],
  (rows) => `insert into moves (game_id, n, move, to_move)
    select value ->> 0, cast(value ->> 1 as integer), value ->> 2, cast(value ->> 3 as integer) from ${rows}`,
);
