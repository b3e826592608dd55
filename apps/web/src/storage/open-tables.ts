import * as v from "valibot";
import { deviceToken } from "./identity.ts";
import { storedList } from "./lists.ts";

const WATCHED_KEPT = 8;

export const openTableShape = v.object({
  code: v.string(),
  seats: v.array(v.number()),
  /** Stood up under the first release, whose tables did not remember that themselves. */
  standing: v.fallback(v.boolean(), false),
  /** Chose "Just watch". */
  watching: v.optional(v.boolean()),
  codeHidden: v.optional(v.boolean()),
  /** Of a kept table that it is a member of. */
  name: v.optional(v.string()),
});

export type OpenTable = v.InferOutput<typeof openTableShape>;

const storedTables = storedList("tables");

/** Latest first. */
export const openTables = storedTables.current;

export const openTable = (code: string) => openTables.peek().find((table) => table.code === code);

/** Any other table may hold a seat, a place in the queue or a row in the standings, so it stays until it is gone. */
const isOnlyWatched = ({ seats, watching }: OpenTable): boolean => seats.length === 0 && watching !== false;

export function rememberTable(code: string, change: Partial<OpenTable>): void {
  storedTables.update((old) => {
    const table = { code, seats: [], standing: false, ...old.find((each) => each.code === code), ...change };
    const all = [table, ...old.filter((each) => each.code !== code)];
    const beyond = all.filter(isOnlyWatched).slice(WATCHED_KEPT);
    return all.filter((each) => !beyond.includes(each));
  });
}

export const tableTokenShape = v.object({ code: v.string(), token: v.string(), inUse: v.boolean() });

export type TableToken = v.InferOutput<typeof tableTokenShape>;

/** Other devices' tokens, from imports. */
export const importedTokens = storedList("tableTokens");

/** The token that this device shows at a table. */
export const tokenAt = (code: string): string =>
  importedTokens.current.peek().find((each) => each.code === code && each.inUse)?.token ?? deviceToken();

/** Every token that may hold a seat of this device's at a table, the one in use first. */
export function tokensAt(code: string): string[] {
  const imported = importedTokens.current.peek().flatMap((each) => (each.code === code ? each.token : []));
  return [...new Set([tokenAt(code), ...imported, deviceToken()])];
}

export const playWith = (code: string, token: string): void =>
  importedTokens.update((all) =>
    all.map((each) => (each.code === code ? { ...each, inUse: each.token === token } : each)),
  );

export function forgetTable(code: string): void {
  const others = <Item extends { code: string }>(all: readonly Item[]) => all.filter((each) => each.code !== code);
  storedTables.update(others);
  importedTokens.update(others);
}

export const nameTable = (code: string, name: string | undefined): void =>
  storedTables.update((all) => all.map((table) => (table.code === code ? { ...table, name } : table)));
