import type { GameRecord } from "@dice-night/engine";
import { publicRecord } from "@dice-night/table";
import { type FoundGame, inTransaction, type Transaction } from "./database.ts";
import { gameIn } from "./device-tables.ts";

/** What the database would not take. */
const forVisit = new Map<string | undefined, FoundGame>();

export const keepForVisit = (record: GameRecord, source: FoundGame["source"]): void =>
  void forVisit.set(record.id, { record, source });

/** Of two records of one game, the longer stays, and then the one with its secret. True for a game that is new here. */
export async function putRecord(transaction: Transaction, found: FoundGame): Promise<boolean> {
  const { id, moves } = found.record;
  if (!id) throw new Error("A record without an id cannot be kept.");
  if (await transaction.objectStore("games").count(id)) return false;
  const old = (await transaction.objectStore("records").get(id))?.record;
  const gain = moves.length - (old?.moves.length ?? -1);
  if (gain > 0 || (gain === 0 && !old?.fairness?.secret)) await transaction.objectStore("records").put(found, id);
  return !old;
}

/** Keeps a game of the server's, once however often it comes. If this fails, it lasts for the visit. */
export async function keepRecord(record: GameRecord): Promise<void> {
  try {
    await inTransaction("readwrite", (transaction) => putRecord(transaction, { record, source: "server" }));
  } catch (error) {
    keepForVisit(record, "server");
    throw error;
  }
}

export const readLocalGame = async (id: string): Promise<FoundGame | null> =>
  forVisit.get(id) ??
  inTransaction("readonly", async (transaction) => {
    const own = await gameIn(transaction, id);
    if (own) return { record: publicRecord(own), source: "device" };
    return (await transaction.objectStore("records").get(id)) ?? null;
  });

export const readLocalRecord = async (id: string): Promise<GameRecord | null> =>
  (await readLocalGame(id))?.record ?? null;

/** This device's game on a seed, once it has a move, or else an imported one. */
export const recordOnSeed = async (seed: string): Promise<GameRecord | null> =>
  [...forVisit.values()].find(({ record }) => record.seed === seed)?.record ??
  inTransaction("readonly", async (transaction) => {
    const id = await transaction.objectStore("games").index("seed").getKey(seed);
    const own = id === undefined ? null : await gameIn(transaction, id);
    if (own?.moves.length) return publicRecord(own);
    return (await transaction.objectStore("records").index("seed").get(seed))?.record ?? null;
  });

/** Of every game in the database, also an unfinished one. */
export const localGameIds = (): Promise<string[]> =>
  inTransaction("readonly", async (transaction) => [
    ...(await transaction.objectStore("games").getAllKeys()),
    ...(await transaction.objectStore("records").getAllKeys()),
  ]);
