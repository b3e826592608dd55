import type { RecordedMove } from "@dice-night/engine";
import {
  type Journal,
  type KeptLine,
  type Lease,
  type LoadedTable,
  type StoredGame,
  TABLE_DATA_VERSION,
  type TableData,
  type Write,
  withMasks,
} from "@dice-night/table";
import { CompiledQuery, sql } from "kysely";
import { DeviceCopies } from "./device-copies.ts";
import { Games } from "./games.ts";
import { isAmong, selectLostLeases } from "./hot-queries.ts";
import { CODES_PER_COMMIT, Removal } from "./removal.ts";
import { Results } from "./results.ts";
import { type Database, type Row, type Statement, textColumn } from "./schema.ts";
import { ServerLease } from "./server-lease.ts";
import { SharedCommits } from "./shared-commits.ts";
import { Subscriptions } from "./subscriptions.ts";
import { bansIn, readTableDocument, upToDate } from "./table-documents.ts";
import { upgraded } from "./upgrading.ts";
import { Uptime } from "./uptime.ts";
import { probe, putGame, putResult, statementsOf, type Touch } from "./writes.ts";

/** Tables and who owns them, on either database, and the way to all else that is stored. */
export class Store implements Journal {
  readonly uptime: Uptime;
  readonly serverLease: ServerLease;
  readonly games: Games;
  readonly results: Results;
  readonly removal: Removal;
  readonly subscriptions: Subscriptions;
  readonly copies: DeviceCopies;
  /** Is called when a write has made notices due. */
  onMailing = () => {};
  private readonly database: Database;
  private readonly commits: SharedCommits;

  constructor(database: Database) {
    this.database = database;
    this.commits = new SharedCommits(database);
    this.uptime = new Uptime(database, this.commits);
    this.serverLease = new ServerLease(database);
    this.games = new Games(database);
    this.results = new Results(database, this.commits);
    this.removal = new Removal(this, database, this.commits);
    this.subscriptions = new Subscriptions(database, this.commits);
    this.copies = new DeviceCopies(database, this.commits);
  }

  async write(write: Write): Promise<boolean> {
    const statements = statementsOf(this.database.db, write, this.touchNow);
    const stored = await this.commits.add({ lease: write.lease, statements, moves: write.moves });
    if (write.mailings?.length) this.onMailing();
    return stored !== undefined;
  }

  readMoves(gameId: string, from: number, to: number): Promise<RecordedMove[]> {
    return this.games.readMoves(gameId, from, to);
  }

  readCompanions(code: string, players: readonly string[]): Promise<string[]> {
    return this.results.companionsOf(code, players);
  }

  eraseNames(tableId: string, players: readonly string[]): Promise<void> {
    return this.removal.eraseNames(tableId, players);
  }

  /** False where the code is taken. */
  async createTable(code: string, data: TableData): Promise<boolean> {
    // Whoever has not noticed that an earlier table of this code is gone must not hold a lease on this one.
    const epoch = sql<number>`(select coalesce(max(epoch), 0) from gone_tables where code = ${code})`;
    const insert = this.database.db
      .insertInto("tables")
      .values({ code, epoch, ...this.touchNow(), game_id: null, kept: 0, data: JSON.stringify(data) })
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
    return row ? upToDate(readTableDocument(row.data), row.touched_at) : null;
  }

  /** The same for whoever needs its results too, which a table of an earlier release has yet to get. */
  async readWhole(code: string): Promise<TableData | null> {
    const row = await this.tableRow(code);
    if (!row) return null;
    const document = readTableDocument(row.data);
    if (document.version === TABLE_DATA_VERSION) return document;
    return (await this.take(code, row.epoch))?.data ?? this.readTable(code);
  }

  /** Becomes a table's owner, unless someone else has since its epoch was `seen`. No former owner can write after it. */
  async claim(code: string, seen: number): Promise<LoadedTable | null> {
    const taken = await this.take(code, seen);
    if (!taken) return null;
    const { gameId } = taken.data;
    const [latestGame, chat] = await Promise.all([gameId ? this.games.load(code, gameId) : null, this.readChat(code)]);
    return { ...taken, latestGame, chat };
  }

  /**
   * For a command: takes a table from any server that has it, whose clients then load it anew. `edit` gives what else to
   * store. False where there is no such table.
   */
  async editUnloaded(code: string, edit: (data: TableData) => Promise<readonly Statement[]>): Promise<boolean> {
    for (let epoch = await this.epochOf(code); epoch !== null; epoch = await this.epochOf(code)) {
      const taken = await this.take(code, epoch);
      if (!taken) continue;
      const { lease, data: table } = taken;
      const further = await edit(table);
      const statements = [...statementsOf(this.database.db, { lease, table }, this.touchNow), ...further];
      if (await this.commits.add({ lease, statements })) return true;
    }
    return false;
  }

  /** For whoever is about to change documents without loading their tables. Damaged ones stay as they are. */
  async upgradeTables(): Promise<void> {
    const tables = this.database.reader.selectFrom("tables").select(["code", "epoch"]);
    for (const { code, epoch } of await tables.execute()) await this.take(code, epoch).catch(() => {});
  }

  /** A game as anyone may read it, with the names masked that its table has banned. */
  async readShownGame(id: string): Promise<StoredGame | null> {
    const stored = await this.games.readStored(id);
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

  /** Marks tables as in use. */
  async touch(codes: readonly string[]): Promise<void> {
    for (let start = 0; start < codes.length; start += CODES_PER_COMMIT) {
      const some = codes.slice(start, start + CODES_PER_COMMIT);
      await this.commits.run(
        this.database.db.updateTable("tables").set(this.touchNow()).where("code", "in", some).compile(),
      );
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
    const tables = this.database.reader.selectFrom("tables").select([this.text("data"), "touched_at", "epoch"]);
    return tables.where("code", "=", code).executeTakeFirst();
  }

  /** Nothing where someone else has become its owner since its epoch was `seen`. */
  private async take(code: string, seen: number): Promise<Pick<LoadedTable, "lease" | "data"> | null> {
    const { db } = this.database;
    const lease = { code, epoch: seen + 1 };
    const touched = this.database.reader.selectFrom("tables").select("touched_at").where("code", "=", code);
    const before = await touched.executeTakeFirst();
    const update = db
      .updateTable("tables")
      .set({ epoch: lease.epoch, ...this.touchNow() })
      .where("code", "=", code)
      .where("epoch", "=", seen)
      .where(this.serverLease.stillHeld)
      .returning(this.text("data"));
    const [claimed] = await this.commits.run(update.compile());
    if (!before || !claimed) return null;
    const document = readTableDocument(claimed.data);
    if (document.version === TABLE_DATA_VERSION) return { lease, data: document };

    // Each table is upgraded as it is first taken, so that one damaged row cannot stop a start.
    const { table, games, results } = await upgraded(this.games, code, document, before.touched_at);
    const statements = [
      ...statementsOf(db, { lease, table }, this.touchNow),
      ...games.map((game) => putGame(db, game)),
      ...results.map((result) => putResult(db, code, result)),
    ];
    return (await this.commits.add({ lease, statements })) ? { lease, data: table } : null;
  }

  /** A table plays on without a chat that is damaged. */
  private async readChat(code: string): Promise<KeptLine[]> {
    const row = await this.database.reader
      .selectFrom("chats")
      .select(this.text("data"))
      .where("code", "=", code)
      .executeTakeFirst();
    try {
      return JSON.parse(row?.data ?? "[]");
    } catch {
      return [];
    }
  }

  private readonly touchNow = (): Touch => ({ touched_at: Date.now(), touched_up_ms: this.uptime.now() });

  private text<Column extends string>(column: Column) {
    return textColumn(this.database, column);
  }
}
