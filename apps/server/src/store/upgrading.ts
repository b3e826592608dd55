import { isOver, Refusal, replay } from "@dice-night/engine";
import {
  type EarlierTable,
  gamesKnownTo,
  openResults,
  publicRecord,
  type Result,
  resultOf,
  type StoredGame,
  type TableData,
  upgradeGame,
  upgradeTable,
} from "@dice-night/table";
import type { Games } from "./games.ts";

/** All that has to be written for a table of an earlier release. */
export interface Upgraded {
  readonly table: TableData;
  readonly games: readonly StoredGame[];
  readonly results: readonly Result[];
}

/** Version 2 did not note a game's table in the game. */
async function gamesToTie(store: Games, code: string, old: EarlierTable): Promise<StoredGame[]> {
  if (old.version !== 2) return [];
  const games = await Promise.all(gamesKnownTo(old).map((id) => store.readStored(id)));
  return games.flatMap((game) => (game ? upgradeGame(game, old, code) : []));
}

/** Nothing for a game that was not finished. A damaged one stays part of the opening balance. */
async function resultIn(store: Games, stored: StoredGame, n: number): Promise<Result | undefined> {
  try {
    const moves = await store.readMoves(stored.id);
    const { position } = replay(publicRecord({ stored, moves }));
    const endedAt = Date.parse(stored.startedAt) + (moves.at(-1)?.at ?? 0);
    const lineup = stored.players.map((_name, seat) => stored.table?.lineup[seat] ?? null);
    return isOver(position) ? resultOf(stored, position, { n, season: 1, endedAt, lineup }) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The games that the store can tie to the table get their results, and the rest of its totals is its opening balance. */
export async function upgraded(
  store: Games,
  code: string,
  old: EarlierTable,
  lastWrittenAt: number,
): Promise<Upgraded> {
  const table = upgradeTable(old, lastWrittenAt);
  const games = await gamesToTie(store, code, old);
  const all = [...games];
  for await (const some of store.ofTable(table.id))
    all.push(...some.filter(({ id }) => !games.some((tied) => tied.id === id)));
  const results: Result[] = [];
  for (const game of all.sort((a, b) => a.startedAt.localeCompare(b.startedAt))) {
    const result = game.status !== "abandoned" && (await resultIn(store, game, results.length + 1));
    if (result) results.push(result);
  }
  openResults(table, results);
  return { table, games, results };
}
