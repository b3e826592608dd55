import { type GameRecord, gameById, isPlainObject, type RecordedMove, Refusal, type Rules } from "@dice-night/engine";
import {
  type GameWithMoves,
  type StoredGame,
  type TableData,
  type TableTwo,
  upgradeTable,
  type Write,
  withMixedDiceMarked,
} from "@dice-night/table";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const NAME = "dice-night";
const VERSION = 1;

export interface FoundGame {
  readonly record: GameRecord;
  /** Whose dice it was played with. */
  readonly source: "server" | "device";
}

/** Sorts by age, and tells enough to find and to drop a record without reading any. */
export type RecordKey = [kind: "record", startedAt: string, id: string, moveCount: number];

/** A device has one table for each game, under the game's id, and one for each seed that it was given. */
interface Schema extends DBSchema {
  tables: { key: string; value: { epoch: number; data: TableData | TableTwo } };
  /** The games of those tables by id, and whole records of games that were played elsewhere. */
  games: { key: string | RecordKey; value: StoredGame | FoundGame };
  moves: { key: [gameId: string, index: number]; value: RecordedMove };
}

const STORES = ["tables", "games", "moves"] as const;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

export async function inTransaction<Mode extends IDBTransactionMode, Result>(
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

export async function gameIn(transaction: Transaction<IDBTransactionMode>, id: string): Promise<GameWithMoves | null> {
  const stored = await transaction.objectStore("games").get(id);
  return stored && "id" in stored
    ? withMixedDiceMarked({ stored, moves: await transaction.objectStore("moves").getAll(movesOf(id)) })
    : null;
}

/** A later release adds options without raising any version. */
function hasUnknownRules({ game, rules }: { game: string; rules: Rules }): boolean {
  try {
    gameById(game).readRules(rules);
    return false;
  } catch (error) {
    return error instanceof Refusal && typeof game === "string" && isPlainObject(rules);
  }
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
    const latestGame = old?.data?.gameId && !startAnew ? await gameIn(transaction, old.data.gameId) : null;
    const isNewer = old?.data && (old.data.version > fresh.version || hasUnknownRules(old.data));
    if (isNewer || (latestGame && hasUnknownRules(latestGame.stored)))
      throw new Error("A newer page has stored this table.");
    const kept = old && !startAnew ? old.data : fresh;
    const data = kept.version === fresh.version ? kept : upgradeTable(kept, Date.now());
    const epoch = (old?.epoch ?? 0) + 1;
    await tables.put({ ...old, epoch, data }, key);
    return { epoch, data, latestGame };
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

/** Who sits at the device's table for a game, and whether a game there has been begun and not ended. */
export const glanceAt = (key: string): Promise<{ people: string[]; isUnderWay: boolean }> =>
  inTransaction("readonly", async (transaction) => {
    const data = (await transaction.objectStore("tables").get(key))?.data;
    const people = data?.players.filter(({ id, bot }) => !bot && data.seats.includes(id)).map(({ name }) => name) ?? [];
    const gameId = data?.phase === "playing" && data.gameId;
    const moves = gameId ? await transaction.objectStore("moves").getAll(movesOf(gameId)) : [];
    return { people, isUnderWay: moves.some(({ by }) => !by) };
  });
