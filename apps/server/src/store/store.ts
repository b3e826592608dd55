import { MAX_RECORD_MOVES, type RecordedMove } from "@dice-night/engine";
import type { GameWithMoves, Journal, Lease, LoadedTable, StoredGame, TableData, Write } from "@dice-night/table";
import { sql } from "kysely";
import { commit, lostLeases } from "./commit.ts";
import type { Database } from "./schema.ts";
import { SharedCommits } from "./shared-commits.ts";
import { readTableDocument } from "./table-documents.ts";

const CODES_PER_STATEMENT = 1000;

function* chunks<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CODES_PER_STATEMENT)
    yield items.slice(start, start + CODES_PER_STATEMENT);
}

/** Tables, games and moves, on either database. */
export class Store implements Journal {
  private readonly commits: SharedCommits;
  private readonly db: Database["db"];
  private readonly dialect: Database["dialect"];

  constructor(database: Database) {
    this.db = database.db;
    this.dialect = database.dialect;
    this.commits = new SharedCommits((writes) => commit(database, writes));
  }

  write(write: Write): Promise<boolean> {
    return this.commits.write(write);
  }

  async readMoves(gameId: string, from = 0, to = MAX_RECORD_MOVES): Promise<RecordedMove[]> {
    const moves = this.db.selectFrom("moves").select("move").where("game_id", "=", gameId).orderBy("n");
    const rows = await moves.where("n", ">=", from).where("n", "<", to).execute();
    return rows.map(({ move }) => JSON.parse(move));
  }

  /** False where the code is taken. */
  async createTable(code: string, data: TableData): Promise<boolean> {
    const row = { code, epoch: 0, touched_at: Date.now(), game_id: null, data: JSON.stringify(data) };
    const result = await this.db
      .insertInto("tables")
      .values(row)
      .onConflict((on) => on.doNothing())
      .executeTakeFirst();
    return result.numInsertedOrUpdatedRows === 1n;
  }

  async countCodes(length: number): Promise<number> {
    const query = this.db
      .selectFrom("tables")
      .select(sql<number>`count(*)`.as("count"))
      .where(sql`length(code)`, "=", length);
    return (await query.executeTakeFirstOrThrow()).count;
  }

  async epochOf(code: string): Promise<number | null> {
    return (
      (await this.db.selectFrom("tables").select("epoch").where("code", "=", code).executeTakeFirst())?.epoch ?? null
    );
  }

  /** Reads a table without becoming its owner. */
  async readTable(code: string): Promise<TableData | null> {
    const row = await this.db.selectFrom("tables").select("data").where("code", "=", code).executeTakeFirst();
    return row ? readTableDocument(row.data) : null;
  }

  /** Becomes a table's owner, unless someone else has since its epoch was `seen`. No former owner can write after it. */
  async claim(code: string, seen: number): Promise<LoadedTable | null> {
    const epoch = seen + 1;
    const claimed = await this.db
      .updateTable("tables")
      .set({ epoch, touched_at: Date.now() })
      .where("code", "=", code)
      .where("epoch", "=", seen)
      .executeTakeFirst();
    const data = claimed.numUpdatedRows === 1n ? await this.readTable(code) : null;
    if (!data) return null;
    const latestGame = data.gameId ? await this.readGame(data.gameId) : null;
    if (data.gameId && !latestGame) throw new Error("The table's latest game is missing from the store");
    return { lease: { code, epoch }, data, latestGame };
  }

  lostLeases(leases: readonly Lease[]): Promise<Lease[]> {
    return lostLeases(this.db, this.dialect, leases);
  }

  async readGame(id: string): Promise<GameWithMoves | null> {
    // The status is read first: a game that ends between the two reads keeps its secret one request longer.
    const stored = await this.readStoredGame(id);
    return stored && { stored, moves: await this.readMoves(id) };
  }

  async readStoredGame(id: string): Promise<StoredGame | null> {
    const row = await this.db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
    return row ? { id, status: row.status, ...JSON.parse(row.data) } : null;
  }

  /** The seats to move after a game's latest move; null before its first. */
  async toMoveIn(gameId: string): Promise<number | null> {
    const latest = this.db
      .selectFrom("moves")
      .select("to_move")
      .where("game_id", "=", gameId)
      .orderBy("n", "desc")
      .limit(1);
    return (await latest.executeTakeFirst())?.to_move ?? null;
  }

  /** Marks tables as in use. */
  async touch(codes: readonly string[]): Promise<void> {
    for (const chunk of chunks(codes)) {
      await this.db.updateTable("tables").set({ touched_at: Date.now() }).where("code", "in", chunk).execute();
    }
  }

  /** Frees the codes of tables untouched since `time`, and counts them. Their games stay; one in play is abandoned. */
  expireTables(time: number): Promise<number> {
    return this.db.transaction().execute(async (transaction) => {
      const expired = await transaction
        .deleteFrom("tables")
        .where("touched_at", "<", time)
        .returning("game_id")
        .execute();
      for (const ids of chunks(expired.flatMap(({ game_id }) => game_id ?? []))) {
        await transaction
          .updateTable("games")
          .set({ status: "abandoned" })
          .where("status", "=", "playing")
          .where("id", "in", ids)
          .execute();
      }
      return expired.length;
    });
  }

  /** Rejects unless the store takes a write. */
  async probe(): Promise<void> {
    const at = Date.now();
    await this.db
      .insertInto("probe")
      .values({ id: 1, at })
      .onConflict((on) => on.column("id").doUpdateSet({ at }))
      .execute();
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
