import * as v from "valibot";
import { stored, tolerantList } from "./stored.ts";

const TABLES_KEPT = 8;

const openTableShape = v.object({
  code: v.string(),
  seats: v.array(v.number()),
  /** Chose to watch, so that coming back takes no seat. */
  standing: v.fallback(v.boolean(), false),
});

export type OpenTable = v.InferOutput<typeof openTableShape>;

const tables = stored<OpenTable[]>("tables", tolerantList(openTableShape), []);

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
