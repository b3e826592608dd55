import type { TableKey } from "@dice-night/protocol";
import { refusalIn, request } from "../../channel/api.ts";
import { today } from "../../days/dates.ts";
import {
  type GamesFile,
  type HeldTable,
  MAX_FILE_BYTES,
  openGamesFile,
  recordsThatFit,
} from "../../storage/games-file.ts";
import { writeGamesFile } from "../../storage/games-file-writing.ts";
import { deviceToken } from "../../storage/identity.ts";
import { changeListsWith, lists } from "../../storage/lists.ts";
import { gainsOf, merge } from "../../storage/merging.ts";
import { type OpenTable, openTables, tokensAt } from "../../storage/open-tables.ts";
import { preferences } from "../../storage/preferences.ts";
import { putRecord, readLocalGame } from "../../storage/records.ts";
import { askToKeepStorage } from "../../storage/settings.ts";

export type Gains = ReturnType<typeof gainsOf> & { readonly records: number };

/** All that a file takes but for seats, and how many replays are too many for it. */
export async function gatherGames(): Promise<GamesFile & { leftOut: number }> {
  const own = lists.peek();
  const ids = new Set([...own.history.map(({ id }) => id), ...own.days.map(({ gameId }) => gameId)]);
  // Where the database is blocked, the rest is still worth having.
  const found = await Promise.all([...ids].map((id) => readLocalGame(id).catch(() => null)));
  const kept = found.filter((each) => each !== null);
  const records = recordsThatFit(kept);
  // On the next device, the name of today is one of the owner's earlier ones.
  const { name } = preferences.peek();
  const people = name ? [{ name, isOwner: true }, ...own.people.filter((each) => each.name !== name)] : own.people;
  const sheets = own.sheets.filter(({ entries }) => entries.length > 0);
  return { lists: { ...own, people, sheets }, records, leftOut: kept.length - records.length };
}

export const fileOf = (games: GamesFile, tables: readonly HeldTable[]): File =>
  new File([writeGamesFile(games, tables)], `dice-night-${today()}.json`, { type: "application/json" });

/** Takes all of the file, or none of it. It throws the refusal of a file that has a fault. */
export async function importGames(file: Blob): Promise<Gains | "tooLarge" | "noRoom"> {
  if (file.size > MAX_FILE_BYTES) return "tooLarge";
  const read = openGamesFile(new Uint8Array(await file.arrayBuffer()));

  // A file of an earlier release holds its device's own token, and may have come back to that device.
  const ownToken = deviceToken();
  const imported = { ...read.lists, tableTokens: read.lists.tableTokens.filter(({ token }) => token !== ownToken) };
  const before = lists.peek();
  let records = 0;
  try {
    await changeListsWith(
      (own) => merge(own, imported),
      async (transaction) => {
        for (const found of read.records) if (await putRecord(transaction, found)) records++;
      },
    );
  } catch {
    return "noRoom";
  }
  askToKeepStorage();
  return { ...gainsOf(before, lists.peek()), records };
}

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
