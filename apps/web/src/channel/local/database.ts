import type { GameRecord, RecordedMove } from "@dice-night/engine";
import { type GameWithMoves, publicRecord, type StoredGame, type TableData, type Write } from "@dice-night/table";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const NAME = "dice-night";
const VERSION = 1;

/** A device has one table for each game, under the game's id. */
interface Schema extends DBSchema {
  tables: { key: string; value: { epoch: number; data: TableData } };
  games: { key: string; value: StoredGame };
  moves: { key: [gameId: string, index: number]; value: RecordedMove };
}

const STORES = ["tables", "games", "moves"] as const;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

async function inTransaction<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  try {
    connection ??= openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        for (const store of STORES) database.createObjectStore(store);
      },
      // A newer page in another tab wants to upgrade it.
      blocking: disconnect,
      terminated: disconnect,
    });
    const transaction = (await connection).transaction(STORES, mode);
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    disconnect();
    throw error;
  }
}

const movesOf = (gameId: string, from = 0) => IDBKeyRange.bound([gameId, from], [gameId, Infinity]);

async function gameIn(transaction: Transaction<IDBTransactionMode>, id: string): Promise<GameWithMoves | null> {
  const stored = await transaction.objectStore("games").get(id);
  return stored ? { stored, moves: await transaction.objectStore("moves").getAll(movesOf(id)) } : null;
}

export interface Claim {
  readonly epoch: number;
  readonly data: TableData;
  readonly latestGame: GameWithMoves | null;
}

/** Takes a table from whichever tab had it. `fresh` stands in where there is none, or always with `startAnew`. */
export const claimTable = (key: string, fresh: TableData, startAnew = false): Promise<Claim> =>
  inTransaction("readwrite", async (transaction) => {
    const tables = transaction.objectStore("tables");
    const old = await tables.get(key);
    if (old && old.data?.version > fresh.version) throw new Error("A newer page has stored this table.");
    const data = old && !startAnew ? old.data : fresh;
    const epoch = (old?.epoch ?? 0) + 1;
    await tables.put({ ...old, epoch, data }, key);
    return { epoch, data, latestGame: data?.gameId ? await gameIn(transaction, data.gameId) : null };
  });

/** False where another tab has claimed the table since. */
export const store = ({ lease, table, game, keepMoves, moves: made = [] }: Write): Promise<boolean> =>
  inTransaction("readwrite", async (transaction) => {
    const tables = transaction.objectStore("tables");
    const games = transaction.objectStore("games");
    const moves = transaction.objectStore("moves");
    const old = await tables.get(lease.code);
    if (old?.epoch !== lease.epoch) return false;
    const lastId = old.data.gameId;
    if (game && lastId && game.id !== lastId && (await moves.count(movesOf(lastId))) === 0) await games.delete(lastId);
    await Promise.all([
      table && tables.put({ ...old, data: table }, lease.code),
      game && games.put(game, game.id),
      game && keepMoves !== undefined && moves.delete(movesOf(game.id, keepMoves)),
      ...made.map(({ gameId, index, move }) => moves.put(move, [gameId, index])),
    ]);
    return true;
  });

export async function readLocalRecord(id: string): Promise<GameRecord | null> {
  const game = await inTransaction("readonly", (transaction) => gameIn(transaction, id));
  return game && publicRecord(game);
}

/** Whether a game on this device has been begun and not ended. */
export const isUnderWay = (key: string): Promise<boolean> =>
  inTransaction("readonly", async (transaction) => {
    const data = (await transaction.objectStore("tables").get(key))?.data;
    if (data?.phase !== "playing" || !data.gameId) return false;
    return (await transaction.objectStore("moves").count(movesOf(data.gameId))) > 0;
  });
