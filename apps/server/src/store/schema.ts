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
    data: string;
  };
  games: { id: string; status: GameStatus; data: string };
  /** `to_move` tells whose turn it is after the move, without a replay. */
  moves: { game_id: string; n: number; move: string; to_move: number };
  /** One for a table at most: see `snapshots.ts`. */
  snapshots: { code: string; seal: string; data: string };
  /** Whom a table had banned when it expired, since its games outlast it. */
  lasting_bans: { table_id: string; players: string };
  /** One row: see `Uptime`. */
  uptime: { id: number; up_ms: number; beat_at: number };
  /** One row: see `ServerLease`. */
  server_lease: { id: number; holder: string; rank: number; beats: number };
  /** One row, rewritten to see whether the store takes writes. */
  probe: { id: number; at: number };
}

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
  close(): Promise<void>;
}

/** Text that may be damaged. libsql aborts the process on invalid UTF-8, so it is read as bytes and decoded here. */
export const anyText = <Text = string>(dialect: Dialect, text: RawBuilder<unknown>): RawBuilder<Text> =>
  dialect === "sqlite" ? sql`cast(${text} as blob)` : sql`${text}`;
