import type { GameStatus } from "@dice-night/table";
import type { Kysely } from "kysely";

export interface Rows {
  tables: { code: string; epoch: number; touched_at: number; game_id: string | null; data: string };
  games: { id: string; status: GameStatus; data: string };
  /** `to_move` tells whose turn it is after the move, without a replay. */
  moves: { game_id: string; n: number; move: string; to_move: number };
  /** One row: see `Uptime`. */
  uptime: { id: number; up_ms: number; beat_at: number };
  /** One row, rewritten to see whether the store takes writes. */
  probe: { id: number; at: number };
}

export type Dialect = "sqlite" | "postgres";

export interface Database {
  readonly db: Kysely<Rows>;
  readonly dialect: Dialect;
  /** For messages; holds no password. */
  readonly label: string;
}
