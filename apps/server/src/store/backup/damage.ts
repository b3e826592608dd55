import { gameById, replay } from "@dice-night/engine";
import { type GameWithMoves, publicRecord, type TableData } from "@dice-night/table";
import { errorText } from "../../fault.ts";
import type { Database } from "../schema.ts";
import { Store } from "../store.ts";

export interface Damage {
  readonly code: string;
  readonly cause: string;
}

export interface SoundTable {
  readonly table: TableData;
  readonly game?: GameWithMoves;
}

async function readSoundTable(store: Store, code: string): Promise<SoundTable> {
  const data = await store.readTable(code);
  if (!data) throw new Error("Its code is unreadable");
  gameById(data.game).readRules(data.rules);
  const known = new Set([null, ...data.players.map(({ id }) => id)]);
  if (![data.host, data.creator, ...data.seats, ...data.queue].every((id) => known.has(id))) {
    throw new Error("One of its players is missing");
  }
  if (!data.gameId) return { table: data };
  const game = await store.games.read(data.gameId);
  if (!game) throw new Error("Its latest game is missing");
  replay(publicRecord(game));
  return { table: data, game };
}

/** Reads each table and replays its latest game, as a load would. Those that pass go to `onSound`. */
export async function findDamage(
  database: Database,
  onSound?: (code: string, sound: SoundTable) => Promise<unknown>,
): Promise<Damage[]> {
  const store = new Store(database);
  const damaged: Damage[] = [];
  for (const { code } of await database.db.selectFrom("tables").select("code").orderBy("code").execute()) {
    const sound = await readSoundTable(store, code).catch(
      (error) => void damaged.push({ code, cause: errorText(error) }),
    );
    if (sound) await onSound?.(code, sound);
  }
  return damaged;
}
