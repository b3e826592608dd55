import * as v from "valibot";
import { storedList } from "./stored.ts";

const TABLES_KEPT = 8;

const openTableShape = v.looseObject({
  code: v.string(),
  seats: v.array(v.number()),
  /** Stood up under the first release, whose tables did not remember that themselves. */
  standing: v.fallback(v.boolean(), false),
  /** Chose "Just watch". */
  watching: v.optional(v.boolean()),
});

export type OpenTable = v.InferOutput<typeof openTableShape>;

const tables = storedList("tables", openTableShape);

/** Latest first. */
export const openTables = tables.current;

export const openTable = (code: string) => openTables.peek().find((table) => table.code === code);

export function rememberTable(code: string, change: Partial<OpenTable>): void {
  tables.update((old) => {
    const table = { code, seats: [], standing: false, ...old.find((each) => each.code === code), ...change };
    return [table, ...old.filter((each) => each.code !== code)].slice(0, TABLES_KEPT);
  });
}

export const forgetTable = (code: string) => tables.update((old) => old.filter((table) => table.code !== code));
