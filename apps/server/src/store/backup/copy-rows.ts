import { type Kysely, sql } from "kysely";
import { anyText, type Dialect, type Row, type Rows } from "../schema.ts";

const ROWS_PER_PAGE = 2000;

/** Each can take a megabyte. */
const COPIES_PER_PAGE = 20;

/** What a backup holds: the keys to page by, and the other columns. Snapshots follow from the moves. */
const COLUMNS = {
  tables: { keys: ["code"], texts: ["game_id", "data"], numbers: ["epoch", "touched_at", "touched_up_ms", "kept"] },
  games: { keys: ["id"], texts: ["status", "table_id", "data"], numbers: [] },
  moves: { keys: ["game_id", "n"], texts: ["move"], numbers: ["to_move"] },
  lasting_bans: { keys: ["table_id"], texts: ["players"], numbers: [] },
  results: { keys: ["code", "n"], texts: ["game_id", "data", "reckoning"], numbers: ["season"] },
  chats: { keys: ["code"], texts: ["data"], numbers: [] },
  gone_tables: { keys: ["table_id"], texts: ["code", "fate"], numbers: ["epoch", "gone_at"] },
  // A notice that was due when the backup was made is stale by the time of a restore.
  subscriptions: { keys: ["code", "device"], texts: ["data"], numbers: [] },
  server_keys: { keys: ["name"], texts: ["data"], numbers: [] },
  device_copies: { keys: ["id"], texts: ["data"], numbers: ["revision", "bytes", "touched_at"] },
} as const;

type Name = keyof typeof COLUMNS;

export const BACKED_UP = Object.keys(COLUMNS) as Name[];

export type Counts = Record<Name, number>;

async function* pagesOf(db: Kysely<Rows>, dialect: Dialect, name: Name): AsyncGenerator<Row[]> {
  const { keys, texts, numbers } = COLUMNS[name];
  const key = sql.join(keys.map((column) => sql.ref(column)));
  const columns = sql.join([
    ...[...keys, ...numbers].map((column) => sql.ref(column)),
    ...texts.map((column) => sql`${anyText(dialect, sql.ref(column))} as ${sql.ref(column)}`),
  ]);
  const limit = name === "device_copies" ? COPIES_PER_PAGE : ROWS_PER_PAGE;
  for (let after = sql``; ; ) {
    const page = sql<Row>`select ${columns} from ${sql.table(name)} ${after} order by ${key} limit ${limit}`;
    const { rows } = await page.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    after = sql`where (${key}) > (${sql.join(keys.map((column) => last[column]))})`;
    for (const row of rows) {
      // Only damage puts a NUL there, and PostgreSQL would refuse every row for it.
      for (const column of texts) row[column] = (row[column] as string | null)?.replaceAll("\0", "\ufffd") ?? null;
    }
    yield rows;
  }
}

/** Copies rows as they are, damaged or not. */
export async function copyRows(from: Kysely<Rows>, dialect: Dialect, to: Kysely<Rows>): Promise<Counts> {
  const counts = Object.fromEntries(BACKED_UP.map((name) => [name, 0])) as Counts;
  for (const name of BACKED_UP) {
    for await (const rows of pagesOf(from, dialect, name)) {
      await to.insertInto(name).values(rows).execute();
      counts[name] += rows.length;
    }
  }
  // The clocks of races and the idle times of tables are saved against it.
  const { up_ms } = await from.selectFrom("uptime").select("up_ms").executeTakeFirstOrThrow();
  await to.updateTable("uptime").set({ up_ms }).execute();
  return counts;
}
