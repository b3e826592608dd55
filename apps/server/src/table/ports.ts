import type { Game, Intent, Position, RecordedMove, Rules, Seat, SeatSet } from "@dice-night/engine";
import type { Advice, BotLevel, ServerMessages, TableView } from "@dice-night/protocol";
import type { TableData } from "./data.ts";
import type { GameWithMoves, StoredGame } from "./stored-game.ts";

/** One owner's hold on a table. Each load raises the epoch, and only the highest may write. */
export interface Lease {
  readonly code: string;
  readonly epoch: number;
}

export interface LoadedTable {
  readonly lease: Lease;
  readonly data: TableData;
  readonly latestGame: GameWithMoves | null;
}

/** Stored whole or not at all. */
export interface Write {
  readonly lease: Lease;
  readonly table?: TableData;
  readonly game?: StoredGame;
  /** Drops `game`'s moves after this many. */
  readonly keepMoves?: number;
  /** `toMove` is that of the position after it. */
  readonly move?: {
    readonly gameId: string;
    readonly index: number;
    readonly move: RecordedMove;
    readonly toMove: SeatSet;
  };
}

export interface Journal {
  /** Resolves once the write is durable, or with false where the lease has passed to another owner. */
  write(write: Write): Promise<boolean>;
  /** A game's moves from `from` up to, but without, `to`. */
  readMoves(gameId: string, from: number, to: number): Promise<RecordedMove[]>;
}

export interface Advisor {
  prepare(game: Game, rules: Rules, seatCount: number): void;
  botMove(game: Game, position: Position, seat: Seat, level: BotLevel): { intent: Intent; playedAs?: BotLevel };
  advice(game: Game, position: Position, seat: Seat): Pick<Advice, "unit" | "lowerIsBetter" | "choices"> | null;
}

export interface Timing {
  readonly botDelayMs: number;
  readonly stallMs: number;
  readonly hostAwayMs: number;
}

export interface TableServices {
  readonly journal: Journal;
  readonly advisor: Advisor;
  readonly timing: Timing;
}

/** One client's socket, or a test's stand-in for it. */
export interface Line {
  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  close(): void;
}

/** The table's room. */
export interface Stage {
  show(view: TableView): void;
  /** Another owner has the table now. */
  evict(): void;
}

/** Someone who asks to join, as the matchmaking step hands them on. */
export interface Visitor {
  readonly tokenHash: string;
  readonly name?: string;
  readonly watch?: boolean;
  readonly sit?: boolean;
  readonly transferHash?: string;
}
