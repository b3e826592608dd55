import type { GameStatus } from "@dice-night/table";
import { type Kysely, type RawBuilder, sql } from "kysely";

export interface Rows {
  /** When it was last in use is kept twice: by the calendar, and by the database's uptime. */
  tables: {
    code: string;
    epoch: number;
    touched_at: number;
    touched_up_ms: number;
    game_id: string | null;
    /** 1 for a table that never expires. */
    kept: number;
    data: string;
  };
  games: { id: string; status: GameStatus; table_id: string | null; data: string };
  /** `to_move` tells whose turn it is after the move, without a replay. */
  moves: { game_id: string; n: number; move: string; to_move: number };
  /** One for a table at most: see `snapshots.ts`. */
  snapshots: { code: string; seal: string; data: string };
  /** One for each game that a table has finished, for as long as the table lasts. */
  results: { code: string; n: number; season: number; game_id: string; data: string; reckoning: string | null };
  chats: { code: string; data: string };
  /** With the notice that waits to go there, if there is one: see `subscriptions.ts`. */
  subscriptions: {
    code: string;
    device: string;
    data: string;
    notice: string | null;
    due_at: number | null;
    attempts: number;
  };
  /** `erasing` until the last of a deleted table's games has gone. */
  gone_tables: {
    table_id: string;
    code: string;
    epoch: number;
    gone_at: number;
    fate: "expired" | "erasing" | "deleted";
  };
  server_keys: { name: string; data: string };
  /** `data` is sealed with a key that only the device's cookie has. */
  device_copies: { id: string; revision: number; bytes: number; touched_at: number; data: string };
  /** Whom a table had banned when it expired, since its games outlast it. */
  lasting_bans: { table_id: string; players: string };
  /** One row: see `Uptime`. */
  uptime: { id: number; up_ms: number; beat_at: number };
  /** One row: see `ServerLease`. */
  server_lease: { id: number; holder: string; rank: number; beats: number };
  /** One row, rewritten to see whether the store takes writes. */
  probe: { id: number; at: number };
}

/** These go with their table. */
export const KEPT_BY_CODE = ["snapshots", "results", "chats", "subscriptions"] as const;

export type Dialect = "sqlite" | "postgres";

export type Row = Record<string, unknown>;

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** A whole transaction as plain data, so that it crosses to another thread in one message. */
export interface Batch {
  /** Runs first. If it finds rows, nothing else does. */
  readonly unless?: Statement;
  readonly statements: readonly Statement[];
}

export interface Outcome {
  /** What `unless` found. */
  readonly obstacles: Row[];
  /** The rows of each statement that ran. */
  readonly results: Row[][];
}

export interface Database {
  /** For upkeep, and for building statements. A server writes through `SharedCommits` alone. */
  readonly db: Kysely<Rows>;
  /** Neither waits for a commit nor holds one up. */
  readonly reader: Kysely<Rows>;
  readonly dialect: Dialect;
  /** For messages; holds no password. */
  readonly label: string;
  /** One at a time. */
  transact(batch: Batch): Promise<Outcome>;
  /** Where the database takes several writers: a transaction that `transact` does not wait for. */
  readonly transactAside?: (batch: Batch) => Promise<Outcome>;
  /** Where the database keeps a log of its own: clears that of what has been erased. */
  scrub?(): Promise<void>;
  close(): Promise<void>;
}

/** Text that may be damaged. libsql aborts the process on invalid UTF-8, so it is read as bytes and decoded here. */
export const anyText = <Text = string>(dialect: Dialect, text: RawBuilder<unknown>): RawBuilder<Text> =>
  dialect === "sqlite" ? sql`cast(${text} as blob)` : sql`${text}`;

export const textColumn = <Column extends string>({ dialect }: Database, column: Column) =>
  anyText(dialect, sql.ref(column)).as(column);
