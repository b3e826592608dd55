import type { TableKey } from "@dice-night/protocol";
import { refusalIn, request } from "../../channel/api.ts";
import type { HeldTable } from "../../storage/games-file.ts";
import { type OpenTable, openTables, tokensAt } from "../../storage/open-tables.ts";

export interface SeatsAt {
  readonly table: OpenTable;
  readonly outcome: "moves" | "noSeat" | "gone" | "unreached";
  /** Each is a player at this table and a stranger at any other. The one in use comes first. */
  readonly keys: readonly string[];
}

async function seatsAt(table: OpenTable): Promise<SeatsAt> {
  const keys = new Set<string>();
  for (const token of tokensAt(table.code)) {
    try {
      keys.add((await request<TableKey>(`/api/tables/${table.code}/keys`, { body: {}, token })).token);
    } catch (error) {
      const reason = refusalIn(error)?.reason;
      if (reason === "notMember") continue;
      return { table, outcome: reason === "unknownTable" ? "gone" : "unreached", keys: [] };
    }
  }
  return { table, outcome: keys.size > 0 ? "moves" : "noSeat", keys: [...keys] };
}

/** Asks the server for keys to this device's seats, since its own token would open every table. */
export const fetchSeats = (): Promise<SeatsAt[]> => Promise.all(openTables.peek().map(seatsAt));

/** Field by field, because a table's entry may hold more that opens it. */
export const heldTablesOf = (found: readonly SeatsAt[]): HeldTable[] =>
  found.flatMap(({ table: { code, seats, standing, codeHidden }, keys }) =>
    keys.length > 0 ? { code, seats, standing, codeHidden, tokens: [...keys] } : [],
  );
