import { today } from "../../days/dates.ts";
import {
  type FileFault,
  type GamesFile,
  type HeldTable,
  MAX_FILE_BYTES,
  readGamesFile,
  recordsThatFit,
  writeGamesFile,
} from "../../storage/games-file.ts";
import { deviceToken } from "../../storage/identity.ts";
import { changeListsWith, lists } from "../../storage/lists.ts";
import { gainsOf, merge } from "../../storage/merging.ts";
import { preferences } from "../../storage/preferences.ts";
import { putRecord, readLocalGame } from "../../storage/records.ts";
import { askToKeepStorage } from "../../storage/settings.ts";

export type ImportFault = FileFault | "unreadable" | "noRoom";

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
  return { lists: { ...own, people }, records, leftOut: kept.length - records.length };
}

export const fileOf = (games: GamesFile, tables: readonly HeldTable[]): File =>
  new File([writeGamesFile(games, tables)], `dice-night-${today()}.json`, { type: "application/json" });

/** Takes all of the file, or none of it. */
export async function importGames(file: Blob): Promise<Gains | ImportFault> {
  if (file.size > MAX_FILE_BYTES) return "tooLarge";
  const read = readGamesFile(new Uint8Array(await file.arrayBuffer()));
  if (typeof read === "string") return read;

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
