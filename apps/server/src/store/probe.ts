import type { Database, Statement } from "./schema.ts";

/** A write that changes nothing of worth, to see whether the database takes one. */
export function probe({ db }: Database): Statement {
  const at = Date.now();
  return db
    .insertInto("probe")
    .values({ id: 1, at })
    .onConflict((on) => on.column("id").doUpdateSet({ at }))
    .compile();
}
