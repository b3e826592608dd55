import { isDeepStrictEqual } from "node:util";
import { MAX_RECORD_MOVES, type RecordedMove } from "@dice-night/engine";
import type { GameWithMoves, LoadedGame, StoredGame } from "@dice-night/table";
import { sql } from "kysely";
import { anyText, type Database, textColumn } from "./schema.ts";
import { unsealSnapshot } from "./snapshots.ts";

const GAMES_READ_AT_ONCE = 100;

/** Reads games and their moves, which `writes.ts` stores. */
export class Games {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** They come as one text, which is far cheaper than a row for each. */
  async readMoves(gameId: string, from = 0, to = MAX_RECORD_MOVES): Promise<RecordedMove[]> {
    const { dialect, reader } = this.database;
    const { list } = await reader
      .selectFrom("moves")
      .select(anyText<string | null>(dialect, sql`string_agg(move, ',' order by n)`).as("list"))
      .where("game_id", "=", gameId)
      .where("n", ">=", from)
      .where("n", "<", to)
      .executeTakeFirstOrThrow();
    return JSON.parse(`[${list ?? ""}]`);
  }

  async read(id: string): Promise<GameWithMoves | null> {
    const stored = await this.readStored(id);
    return stored && { stored, moves: await this.readMoves(id) };
  }

  async readStored(id: string): Promise<StoredGame | null> {
    const games = this.database.reader.selectFrom("games").select([this.text("status"), this.text("data")]);
    const row = await games.where("id", "=", id).executeTakeFirst();
    return row ? { id, status: row.status, ...JSON.parse(row.data) } : null;
  }

  /** All that the store can tie to a table, some at a time. It passes over those that are damaged. */
  async *ofTable(tableId: string): AsyncGenerator<StoredGame[]> {
    const games = this.database.reader.selectFrom("games").select(["id", this.text("status"), this.text("data")]);
    const page = games.where("table_id", "=", tableId).orderBy("id").limit(GAMES_READ_AT_ONCE);
    for (
      let rows = await page.execute();
      rows.length > 0;
      rows = await page.where("id", ">", rows.at(-1)?.id ?? "").execute()
    ) {
      yield rows.flatMap(({ id, status, data }) => {
        try {
          return { id, status, ...JSON.parse(data) };
        } catch {
          return [];
        }
      });
    }
  }

  /** A table's latest game, from its snapshot on. */
  async load(code: string, id: string): Promise<LoadedGame> {
    const snapshots = this.database.reader.selectFrom("snapshots").select([this.text("seal"), this.text("data")]);
    const [stored, sealed] = await Promise.all([
      this.readStored(id),
      snapshots.where("code", "=", code).executeTakeFirst(),
    ]);
    if (!stored) throw new Error("The table's latest game is missing from the store");
    const snapshot = sealed && unsealSnapshot(id, sealed);
    if (snapshot) {
      // The record is the truth: a snapshot counts only where it ends on one of its moves.
      const [last, ...moves] = await this.readMoves(id, snapshot.moveCount - 1);
      if (isDeepStrictEqual(last, snapshot.lastMove)) return { stored, snapshot, moves };
    }
    return { stored, moves: await this.readMoves(id) };
  }

  /** The seats to move after a game's latest move; null before its first. */
  async toMoveIn(gameId: string): Promise<number | null> {
    const latest = this.database.reader
      .selectFrom("moves")
      .select("to_move")
      .where("game_id", "=", gameId)
      .orderBy("n", "desc")
      .limit(1);
    return (await latest.executeTakeFirst())?.to_move ?? null;
  }

  private text<Column extends string>(column: Column) {
    return textColumn(this.database, column);
  }
}
