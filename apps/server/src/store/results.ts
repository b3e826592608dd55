import { type FinishedGame, GAMES_PER_PAGE, type GameReckoning } from "@dice-night/protocol";
import {
  maskedPlayers,
  type ReckonedResult,
  type Result,
  type StoredGame,
  type TableData,
  withMasks,
} from "@dice-night/table";
import { sql } from "kysely";
import { anyText, type Database, textColumn } from "./schema.ts";
import type { SharedCommits } from "./shared-commits.ts";

/** What a table's finished games came to. They are written with their last move, in `writes.ts`. */
export class Results {
  private readonly database: Database;
  private readonly commits: SharedCommits;

  constructor(database: Database, commits: SharedCommits) {
    this.database = database;
    this.commits = commits;
  }

  /** Up to `limit` of a season's that follow the table's game `after`. They come as one text, as moves do. */
  async ofSeason(code: string, season: number, after: number, limit: number): Promise<ReckonedResult[]> {
    const { dialect, reader } = this.database;
    const some = this.at(code)
      .selectAll()
      .where("season", "=", season)
      .where("n", ">", after)
      .orderBy("n")
      .limit(limit);
    const pairs = sql`string_agg('[' || data || ',' || coalesce(reckoning, 'null') || ']', ',' order by n)`;
    const { list } = await reader
      .selectFrom(some.as("some"))
      .select(anyText<string | null>(dialect, pairs).as("list"))
      .executeTakeFirstOrThrow();
    const read: [Result, GameReckoning | null][] = JSON.parse(`[${list ?? ""}]`);
    return read.map(([result, reckoning]) => Object.assign(result, { reckoning }));
  }

  async companionsOf(code: string, players: readonly string[]): Promise<string[]> {
    const lineup = this.database.dialect === "sqlite" ? sql`data ->> 'lineup'` : sql`cast(data as json) ->> 'lineup'`;
    const rows = await this.at(code)
      .select(anyText(this.database.dialect, lineup).as("lineup"))
      .distinct()
      .where((row) => row.or(players.map((id) => row("data", "like", `%"${id}"%`))))
      .execute();
    const lineups = rows.map((row): Result["lineup"] => JSON.parse(row.lineup));
    return lineups
      .filter((ids) => players.some((id) => ids.includes(id)))
      .flatMap((ids) => ids.filter((id) => id !== null));
  }

  async ofGame(code: string, id: string): Promise<Result | undefined> {
    const row = await this.at(code)
      .select(textColumn(this.database, "data"))
      .where("game_id", "=", id)
      .executeTakeFirst();
    return row && JSON.parse(row.data);
  }

  /** The latest first, with names masked as in their records. */
  async games(code: string, table: TableData, before: number): Promise<FinishedGame[]> {
    const text = (column: string) => anyText(this.database.dialect, sql.ref(column));
    const rows = await this.at(code)
      .innerJoin("games", "games.id", "results.game_id")
      .select([text("results.data").as("result"), text("games.data").as("game")])
      .where("n", "<", before)
      .orderBy("n", "desc")
      .limit(GAMES_PER_PAGE)
      .execute();
    return rows.map((row) => {
      const { id, game, season, scores, winners, endedAt }: Result = JSON.parse(row.result);
      const stored: StoredGame = JSON.parse(row.game);
      const { rules, startedAt, players } = withMasks(stored, maskedPlayers(table));
      return { id, game, rules, startedAt, endedAt: new Date(endedAt).toISOString(), season, players, scores, winners };
    });
  }

  async noteReckoning(id: string, reckoning: GameReckoning): Promise<void> {
    const update = this.database.db.updateTable("results").set({ reckoning: JSON.stringify(reckoning) });
    await this.commits.run(update.where("game_id", "=", id).compile());
  }

  private at(code: string) {
    return this.database.reader.selectFrom("results").where("code", "=", code);
  }
}
