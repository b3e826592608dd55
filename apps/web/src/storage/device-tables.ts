import { isPlainObject, type Rules } from "@dice-night/engine";
import { type GameWithMoves, type TableData, upgradeTable, type Write } from "@dice-night/table";
import { inTransaction, type Transaction } from "./database.ts";
import { knownRules } from "./known-rules.ts";

const moveKeysOf = (gameId: string, from = 0) => IDBKeyRange.bound([gameId, from], [gameId, Infinity]);

export async function gameIn(transaction: Transaction<IDBTransactionMode>, id: string): Promise<GameWithMoves | null> {
  const stored = await transaction.objectStore("games").get(id);
  return stored ? { stored, moves: await transaction.objectStore("moves").getAll(moveKeysOf(id)) } : null;
}

/** A later release adds options without raising any version. */
const hasUnknownRules = ({ game, rules }: { game: string; rules: Rules }): boolean =>
  typeof game === "string" && isPlainObject(rules) && !knownRules(game, rules);

export interface Claim {
  readonly epoch: number;
  readonly data: TableData;
  readonly latestGame: GameWithMoves | null;
}

/** Takes a table from whichever tab had it. `fresh` stands in where there is none, or always with `startAnew`. */
export const claimTable = (key: string, fresh: TableData, startAnew: boolean): Promise<Claim> =>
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
    await tables.put({ epoch, data }, key);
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
    if (game && lastId && game.id !== lastId && (await moves.count(moveKeysOf(lastId))) === 0)
      await games.delete(lastId);
    await Promise.all([
      table && tables.put({ epoch: lease.epoch, data: table }, lease.code),
      game && games.put(game, game.id),
      game && keepMoves !== undefined && moves.delete(moveKeysOf(game.id, keepMoves)),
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
    const moves = gameId ? await transaction.objectStore("moves").getAll(moveKeysOf(gameId)) : [];
    return { people, isUnderWay: moves.some(({ by }) => !by) };
  });
