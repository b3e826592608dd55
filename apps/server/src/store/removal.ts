import { Objected } from "@dice-night/protocol";
import { DAY_MS, dropLatestGame, uncountResult, withoutNames } from "@dice-night/table";
import { type RawBuilder, sql } from "kysely";
import { type Database, KEPT_BY_CODE, type Rows, type Statement, textColumn } from "./schema.ts";
import type { SharedCommits } from "./shared-commits.ts";
import type { Store } from "./store.ts";
import { bansIn } from "./table-documents.ts";
import { rewriteGame } from "./writes.ts";

/** These keep upkeep from making a commit, which moves may share, long. */
export const CODES_PER_COMMIT = 500;
const GAMES_PER_COMMIT = 20;

/** For this long, a code tells what became of its table. */
const REMEMBERED_MS = 365 * DAY_MS;

/** Takes tables, games and names out of the store. */
export class Removal {
  private readonly store: Store;
  private readonly database: Database;
  private readonly commits: SharedCommits;

  constructor(store: Store, database: Database, commits: SharedCommits) {
    this.store = store;
    this.database = database;
    this.commits = commits;
  }

  /** The tables that have had a code, the latest first. */
  goneAt(code: string): Promise<Rows["gone_tables"][]> {
    const gone = this.database.reader.selectFrom("gone_tables").selectAll().where("code", "=", code);
    return gone.orderBy("gone_at", "desc").execute();
  }

  /** For a code that has no table. */
  async refusalAt(code: string | null): Promise<Objected> {
    const [gone] = code === null ? [] : await this.goneAt(code);
    return new Objected({ cause: gone ? (gone.fate === "expired" ? "tableExpired" : "tableDeleted") : "unknownTable" });
  }

  /**
   * Frees the codes of tables that were idle for this much uptime, which no wrong clock can hasten, and counts them.
   * Their games stay; one in play is abandoned.
   */
  async expireTables(idleMs: number): Promise<number> {
    const { db } = this.database;
    const isIdle = sql<boolean>`kept = 0 and touched_up_ms < ${this.store.uptime.now() - idleMs}`;
    for (let expired = 0; ; ) {
      const found = await this.tablesWhere(isIdle);
      if (found.length === 0) return expired;
      const isDue = sql<boolean>`code in (${sql.join(found.map(({ code }) => code))}) and ${isIdle}`;
      const latest = db.selectFrom("tables").where(isDue).select("game_id");
      const games = db.updateTable("games").where("id", "in", latest).where("status", "=", "playing");
      const bans = found.flatMap(({ bans }) => bans ?? []).filter(({ players }) => players !== "[]");
      const keepingBans = db
        .insertInto("lasting_bans")
        .values(bans)
        .onConflict((on) => on.column("table_id").doUpdateSet({ players: sql`excluded.players` }));
      const alongside = [
        games.set({ status: "abandoned" }).compile(),
        ...(bans.length > 0 ? [keepingBans.compile()] : []),
      ];
      expired += await this.removeTables(found, isDue, "expired", alongside);
    }
  }

  /** With all the games that the store can tie to it. They go bit by bit, and `sweep` finishes what a crash cuts short. */
  async eraseTable(code: string): Promise<void> {
    const isMeant = sql<boolean>`code = ${code}`;
    // It ties the games of an earlier release to their table. A damaged one can still be erased.
    await this.store.readWhole(code).catch(() => {});
    const found = await this.tablesWhere(isMeant);
    const latest = found.flatMap(({ game_id }) => game_id ?? []);
    if (found.length > 0) await this.removeTables(found, isMeant, "erasing", this.droppingGames(latest));
    for (const { table_id } of found.length > 0 ? found : (await this.goneAt(code)).slice(0, 1))
      await this.eraseGamesOf(table_id);
  }

  /** Its table, if it still has one, is taken from whoever serves it, and counts the game no more. */
  async eraseGame(id: string): Promise<void> {
    const { db, reader } = this.database;
    const latestAt = await reader.selectFrom("tables").select("code").where("game_id", "=", id).executeTakeFirst();
    const { table } = (await this.store.games.readStored(id).catch(() => null)) ?? {};
    const code = latestAt?.code ?? table?.code;
    const isAtTable = code && (latestAt || (await this.store.readTable(code))?.id === table?.id);
    const wasAtTable =
      isAtTable &&
      (await this.store.editUnloaded(code, async (data) => {
        const result = await this.store.results.ofGame(code, id);
        if (result) uncountResult(data, result);
        if (data.gameId === id) dropLatestGame(data);
        return [...this.droppingGames([id]), db.deleteFrom("snapshots").where("code", "=", code).compile()];
      }));
    if (!wasAtTable) await this.commits.runAll(this.droppingGames([id]));
    await this.database.scrub?.();
  }

  async eraseNames(tableId: string, players: readonly string[]): Promise<void> {
    for await (const games of players.length > 0 ? this.store.games.ofTable(tableId) : []) {
      const changed = games.map((game) => withoutNames(game, players)).filter((game) => !games.includes(game));
      await this.commits.runAll(changed.map((game) => rewriteGame(this.database.db, game)));
    }
    await this.database.scrub?.();
  }

  async sweep(): Promise<void> {
    const { db, reader } = this.database;
    const cutShort = reader.selectFrom("gone_tables").select("table_id").where("fate", "=", "erasing");
    for (const { table_id } of await cutShort.execute()) await this.eraseGamesOf(table_id);
    await this.commits.run(
      db
        .deleteFrom("gone_tables")
        .where("gone_at", "<", Date.now() - REMEMBERED_MS)
        .compile(),
    );
  }

  private async tablesWhere(isMeant: RawBuilder<boolean>) {
    const tables = this.database.reader.selectFrom("tables").select(["code", "epoch", "game_id"]);
    const rows = await tables
      .select(textColumn(this.database, "data"))
      .where(isMeant)
      .limit(CODES_PER_COMMIT)
      .execute();
    return rows.map(({ data, ...row }) => {
      const bans = bansIn(data);
      return { ...row, bans, table_id: bans?.table_id ?? row.code };
    });
  }

  private async removeTables(
    found: readonly Pick<Rows["gone_tables"], "table_id" | "code" | "epoch">[],
    isMeant: RawBuilder<boolean>,
    fate: Rows["gone_tables"]["fate"],
    alongside: readonly Statement[],
  ): Promise<number> {
    const { db } = this.database;
    const meant = db.selectFrom("tables").where(isMeant).select("code");
    const gone = { gone_at: Date.now(), fate };
    const remembering = db
      .insertInto("gone_tables")
      .values(found.map(({ table_id, code, epoch }) => ({ table_id, code, epoch: epoch + 1, ...gone })))
      .onConflict((on) => on.column("table_id").doUpdateSet({ epoch: sql`excluded.epoch`, ...gone }));
    const removed = await this.commits.run(
      // This locks them, so that nobody loads one that is on its way out.
      db.updateTable("tables").set({ epoch: sql`epoch + 1` }).where(isMeant).compile(),
      ...alongside,
      remembering.compile(),
      ...KEPT_BY_CODE.map((name) => db.deleteFrom(name).where("code", "in", meant).compile()),
      db.deleteFrom("tables").where(isMeant).returning("code").compile(),
    );
    return removed.length;
  }

  private async eraseGamesOf(tableId: string): Promise<void> {
    const { db, reader } = this.database;
    const some = reader.selectFrom("games").select("id").where("table_id", "=", tableId).limit(GAMES_PER_COMMIT);
    for (let games = await some.execute(); games.length > 0; games = await some.execute())
      await this.commits.runAll(this.droppingGames(games.map(({ id }) => id)));
    await this.commits.run(
      db.deleteFrom("lasting_bans").where("table_id", "=", tableId).compile(),
      db.updateTable("gone_tables").set({ fate: "deleted" }).where("table_id", "=", tableId).compile(),
    );
    await this.database.scrub?.();
  }

  private droppingGames(ids: readonly string[]): Statement[] {
    const { db } = this.database;
    if (ids.length === 0) return [];
    return [
      db.deleteFrom("results").where("game_id", "in", ids).compile(),
      db.deleteFrom("moves").where("game_id", "in", ids).compile(),
      db.deleteFrom("games").where("id", "in", ids).compile(),
    ];
  }
}
