import { checkSeed, replay } from "@dice-night/engine";
import { type GameWithMoves, publicRecord } from "@dice-night/table";
import type { FoundGame, Upgrading } from "./database.ts";

/** A page from before seeds could go on with a seeded game, by rolling from its secret. */
function hasMixedDice(game: GameWithMoves): boolean {
  try {
    return game.stored.seed !== undefined && !checkSeed(replay(publicRecord(game)), game.stored.seed);
  } catch {
    // Whoever opens the game finds out what is wrong with it.
    return false;
  }
}

/** Version 1 kept records among the games, under `["record", startedAt, id, moveCount]`. */
export async function upgradeFirstDatabase(transaction: Upgrading): Promise<void> {
  const games = transaction.objectStore("games");
  const recordKeys = IDBKeyRange.lowerBound(["record"]);
  for (const found of (await games.getAll(recordKeys)) as unknown as FoundGame[]) {
    await transaction.objectStore("records").put(found, found.record.id);
  }
  await games.delete(recordKeys);

  for (const stored of await games.index("seed").getAll()) {
    const moves = await transaction
      .objectStore("moves")
      .getAll(IDBKeyRange.bound([stored.id, 0], [stored.id, Infinity]));
    if (hasMixedDice({ stored, moves })) await games.put({ ...stored, mixedDice: true }, stored.id);
  }
}
