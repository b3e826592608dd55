import { keepRecords, localGameIds, readLocalGame } from "../../channel/local/kept-games.ts";
import { belongings, storeBelongings } from "../../device/belongings.ts";
import { today } from "../../device/dates.ts";
import {
  type FileFault,
  type GamesFile,
  MAX_FILE_BYTES,
  readGamesFile,
  recordsThatFit,
  writeGamesFile,
} from "../../device/games-file.ts";
import { gainsOf, merge } from "../../device/merging.ts";
import { askToKeepStorage } from "../../device/stored.ts";

export type ImportFault = FileFault | "unreadable" | "noRoom";

export interface Imported {
  readonly gains: ReturnType<typeof gainsOf> & { readonly records: number };
  /** The two devices together have more than one keeps. */
  readonly isTrimmed: boolean;
}

/** All that a file takes but for seats, and how many replays are too many for it. */
export async function gatherGames(): Promise<{ content: Omit<GamesFile, "tables">; leftOut: number }> {
  const { tables: _withTokens, ...own } = belongings();
  const ids = new Set([...own.games.map(({ id }) => id), ...own.days.map(({ gameId }) => gameId)]);
  // Where the database is blocked, the rest is still worth having.
  const found = await Promise.all([...ids].map((id) => readLocalGame(id).catch(() => null)));
  const kept = found.filter((each) => each !== null);
  const records = recordsThatFit(kept);
  return { content: { ...own, records }, leftOut: kept.length - records.length };
}

export const fileOf = (content: GamesFile): File =>
  new File([writeGamesFile(content)], `dice-night-${today()}.json`, { type: "application/json" });

const keptIds = async () => new Set(await localGameIds().catch(() => []));

/** Takes all of the file, or none of it. */
export async function importGames(file: Blob): Promise<Imported | ImportFault> {
  if (file.size > MAX_FILE_BYTES) return "tooLarge";
  const read = readGamesFile(new Uint8Array(await file.arrayBuffer()));
  if (typeof read === "string") return read;

  const idsBefore = await keptIds();
  const before = belongings();
  const after = merge(before, read);
  const undo = storeBelongings(after);
  if (!undo) return "noRoom";
  try {
    if (read.records.length > 0) await keepRecords(read.records);
  } catch {
    undo();
    return "noRoom";
  }
  askToKeepStorage();

  const idsAfter = await keptIds();
  const allIds = new Set([...idsBefore, ...read.records.map(({ record }) => record.id)]);
  const allGames = new Set([...before.games, ...read.games].map(({ id }) => id));
  return {
    gains: { ...gainsOf(before, read, after), records: [...idsAfter].filter((id) => !idsBefore.has(id)).length },
    isTrimmed: allIds.size > idsAfter.size || allGames.size > after.games.length,
  };
}
