import { isDeepStrictEqual } from "node:util";
import { MAX_RECORD_MOVES, type RecordedMove } from "@dice-night/engine";
import {
  type GameWithMoves,
  gamesKnownTo,
  type Journal,
  type Lease,
  type LoadedGame,
  type LoadedTable,
  type StoredGame,
  TABLE_DATA_VERSION,
  type TableData,
  type TableTwo,
  upgradeGame,
  upgradeTable,
  type Write,
  withMasks,
} from "@dice-night/table";
import { CompiledQuery, sql } from "kysely";
import { isAmong, selectLostLeases } from "./hot-queries.ts";
import { anyText, type Database, type Row } from "./schema.ts";
import { ServerLease } from "./server-lease.ts";
import { SharedCommits } from "./shared-commits.ts";
import { unsealSnapshot } from "./snapshots.ts";
import { bansIn, readTableDocument } from "./table-documents.ts";
import { Uptime } from "./uptime.ts";
import { probe, statementsOf, type Touch } from "./writes.ts";

/** Keeps upkeep from making a commit, which moves may share, long. */
const CODES_PER_COMMIT = 500;

/** Tables, games and moves, on either database. */
export class Store implements Journal {
  readonly uptime: Uptime;
  readonly serverLease: ServerLease;
  private readonly database: Database;
  private readonly commits: SharedCommits;

  constructor(database: Database) {
    this.database = database;
    this.commits = new SharedCommits(database);
    this.uptime = new Uptime(database, this.commits);
    this.serverLease = new ServerLease(database);
  }

  async write(write: Write): Promise<boolean> {
    const statements = statementsOf(this.database.db, write, this.touchNow);
    return (await this.commits.add({ lease: write.lease, statements, moves: write.moves })) !== undefined;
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

  /** False where the code is taken. */
  async createTable(code: string, data: TableData): Promise<boolean> {
    const insert = this.database.db
      .insertInto("tables")
      .values({ code, epoch: 0, ...this.touchNow(), game_id: null, data: JSON.stringify(data) })
      .onConflict((on) => on.doNothing())
      .returning("code");
    return (await this.commits.run(insert.compile())).length === 1;
  }

  async countCodes(length: number): Promise<number> {
    const query = this.database.reader
      .selectFrom("tables")
      .select(sql<number>`count(*)`.as("count"))
      .where(sql`length(code)`, "=", length);
    return (await query.executeTakeFirstOrThrow()).count;
  }

  async epochOf(code: string): Promise<number | null> {
    const query = this.database.reader.selectFrom("tables").select("epoch").where("code", "=", code);
    return (await query.executeTakeFirst())?.epoch ?? null;
  }

  /** Reads a table without becoming its owner. */
  async readTable(code: string): Promise<TableData | null> {
    const row = await this.tableRow(code);
    if (!row) return null;
    const document = readTableDocument(row.data);
    return document.version === TABLE_DATA_VERSION ? document : upgradeTable(document, row.touched_at);
  }

  /** Becomes a table's owner, unless someone else has since its epoch was `seen`. No former owner can write after it. */
  async claim(code: string, seen: number): Promise<LoadedTable | null> {
    const lease = { code, epoch: seen + 1 };
    const before = await this.tableRow(code);
    const update = this.database.db
      .updateTable("tables")
      .set({ epoch: lease.epoch, ...this.touchNow() })
      .where("code", "=", code)
      .where("epoch", "=", seen)
      .where(this.serverLease.stillHeld)
      .returning(this.text("data"));
    const [claimed] = await this.commits.run(update.compile());
    if (!before || !claimed) return null;
    const document = readTableDocument(claimed.data);
    const data =
      document.version === TABLE_DATA_VERSION ? document : await this.upgrade(lease, document, before.touched_at);
    return { lease, data, latestGame: data.gameId ? await this.loadGame(code, data.gameId) : null };
  }

  /** For whoever is about to change documents without loading their tables. Damaged ones stay as they are. */
  async upgradeTables(): Promise<void> {
    const tables = this.database.reader.selectFrom("tables").select(["code", "epoch"]);
    for (const { code, epoch } of await tables.execute()) await this.claim(code, epoch).catch(() => {});
  }

  /** A game as anyone may read it, with the names masked that its table has banned. */
  async readShownGame(id: string): Promise<StoredGame | null> {
    const stored = await this.readStoredGame(id);
    if (!stored?.table) return stored;
    const { code, id: tableId } = stored.table;
    const row = await this.tableRow(code);
    const live = row && bansIn(row.data);
    if (live?.table_id === tableId) return withMasks(stored, JSON.parse(live.players));
    const bans = this.database.reader.selectFrom("lasting_bans").select(this.text("players"));
    const lasting = await bans.where("table_id", "=", tableId).executeTakeFirst();
    return withMasks(stored, JSON.parse(lasting?.players ?? "[]"));
  }

  async lostLeases(leases: readonly Lease[]): Promise<Lease[]> {
    const { dialect, reader } = this.database;
    const lost = selectLostLeases(dialect, leases);
    const { rows } = await reader.executeQuery<Row>(CompiledQuery.raw(lost.sql, [...lost.parameters]));
    return leases.filter((lease) => isAmong(rows, lease));
  }

  async readGame(id: string): Promise<GameWithMoves | null> {
    const stored = await this.readStoredGame(id);
    return stored && { stored, moves: await this.readMoves(id) };
  }

  async readStoredGame(id: string): Promise<StoredGame | null> {
    const games = this.database.reader.selectFrom("games").select([this.text("status"), this.text("data")]);
    const row = await games.where("id", "=", id).executeTakeFirst();
    return row ? { id, status: row.status, ...JSON.parse(row.data) } : null;
  }

  /** A table's latest game, from its snapshot on. */
  async loadGame(code: string, id: string): Promise<LoadedGame> {
    const snapshots = this.database.reader.selectFrom("snapshots").select([this.text("seal"), this.text("data")]);
    const [stored, sealed] = await Promise.all([
      this.readStoredGame(id),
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

  /** Marks tables as in use. */
  async touch(codes: readonly string[]): Promise<void> {
    for (let start = 0; start < codes.length; start += CODES_PER_COMMIT) {
      const some = codes.slice(start, start + CODES_PER_COMMIT);
      await this.commits.run(
        this.database.db.updateTable("tables").set(this.touchNow()).where("code", "in", some).compile(),
      );
    }
  }

  /**
   * Frees the codes of tables that were idle for this much uptime, which no wrong clock can hasten, and counts them.
   * Their games stay; one in play is abandoned.
   */
  async expireTables(idleMs: number): Promise<number> {
    const { db, reader } = this.database;
    const isIdle = sql<boolean>`touched_up_ms < ${this.uptime.now() - idleMs}`;
    for (let expired = 0; ; ) {
      const found = await reader
        .selectFrom("tables")
        .select(["code", this.text("data")])
        .where(isIdle)
        .limit(CODES_PER_COMMIT)
        .execute();
      if (found.length === 0) return expired;
      const isDue = sql<boolean>`code in (${sql.join(found.map(({ code }) => code))}) and ${isIdle}`;
      const due = db.selectFrom("tables").where(isDue);
      const games = db.updateTable("games").where("id", "in", due.select("game_id")).where("status", "=", "playing");
      const bans = found.flatMap(({ data }) => bansIn(data) ?? []).filter(({ players }) => players !== "[]");
      const keepingBans = db
        .insertInto("lasting_bans")
        .values(bans)
        .onConflict((on) => on.column("table_id").doUpdateSet({ players: sql`excluded.players` }));
      const deleted = await this.commits.run(
        // This locks them, so that nobody loads one whose game is being abandoned.
        db.updateTable("tables").set({ epoch: sql`epoch + 1` }).where(isDue).compile(),
        games.set({ status: "abandoned" }).compile(),
        ...(bans.length > 0 ? [keepingBans.compile()] : []),
        db.deleteFrom("snapshots").where("code", "in", due.select("code")).compile(),
        db.deleteFrom("tables").where(isDue).returning("code").compile(),
      );
      expired += deleted.length;
    }
  }

  /** Rejects unless the store takes a write. */
  async probe(): Promise<void> {
    await this.commits.add({ statements: [probe(this.database.db)] });
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private tableRow(code: string) {
    const tables = this.database.reader.selectFrom("tables").select([this.text("data"), "touched_at"]);
    return tables.where("code", "=", code).executeTakeFirst();
  }

  /** Each table is upgraded as it is first loaded, so that one damaged row cannot stop a start. */
  private async upgrade(lease: Lease, old: TableTwo, lastWrittenAt: number): Promise<TableData> {
    const { db } = this.database;
    const table = upgradeTable(old, lastWrittenAt);
    const statements = statementsOf(db, { lease, table }, this.touchNow);
    for (const id of gamesKnownTo(old)) {
      const game = await this.readStoredGame(id);
      if (game)
        statements.push(...statementsOf(db, { lease, game: upgradeGame(game, old, lease.code) }, this.touchNow));
    }
    await this.commits.add({ lease, statements });
    return table;
  }

  private readonly touchNow = (): Touch => ({ touched_at: Date.now(), touched_up_ms: this.uptime.now() });

  private text<Column extends string>(column: Column) {
    return anyText(this.database.dialect, sql.ref(column)).as(column);
  }
}
