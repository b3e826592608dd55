import type { Dice, DiceSource, Game, Intent, Position, RecordedMove, Rules, Seat, SeatSet } from "@dice-night/engine";
import type {
  Advice,
  BotLevel,
  JoinOptions,
  Refused,
  ServerMessages,
  Subscription,
  TableView,
} from "@dice-night/protocol";
import type { Connection } from "./audience/attendance.ts";
import type { KeptLine } from "./audience/chat.ts";
import type { Mailing } from "./audience/notices.ts";
import type { Accepted } from "./commands/inbox.ts";
import type { TableData } from "./data/document.ts";
import type { DeviceId, PlayerId } from "./data/identity.ts";
import type { LoadedGame, Snapshot, StoredGame } from "./game/stored-game.ts";
import type { Result } from "./season/result.ts";

/** One owner's hold on a table. Each load raises the epoch, and only the highest may write. */
export interface Lease {
  readonly code: string;
  readonly epoch: number;
}

export interface LoadedTable {
  readonly lease: Lease;
  readonly data: TableData;
  readonly latestGame: LoadedGame | null;
  readonly chat: readonly KeptLine[];
}

export interface StoredMove {
  readonly gameId: string;
  readonly index: number;
  readonly move: RecordedMove;
  /** Of the position after it. */
  readonly toMove: SeatSet;
}

/** What is stored with a table's document, but outside it. */
export interface Enclosures {
  /** Of the game that this write ends. */
  result?: Result;
  /** Each replaces whatever notice of this table its devices have yet to be sent. */
  mailings?: readonly Mailing[];
  subscription?: { readonly device: DeviceId; readonly subscription: Subscription | null };
}

/** Stored whole or not at all. */
export interface Write extends Readonly<Enclosures> {
  readonly lease: Lease;
  readonly table?: TableData;
  readonly game?: StoredGame;
  /** Drops `game`'s moves after this many, and any result that `table` has not counted. */
  readonly keepMoves?: number;
  /** In their order. */
  readonly moves?: readonly StoredMove[];
  /** Of the game before `moves`, so no `keepMoves` undoes it. A journal may keep it for the next load, or pass it over. */
  readonly snapshot?: Snapshot;
  readonly chat?: readonly KeptLine[];
}

export interface Journal {
  /** Resolves once the write is durable, or with false where the lease has passed to another owner. */
  write(write: Write): Promise<boolean>;
  /** A game's moves from `from` up to, but without, `to`. */
  readMoves(gameId: string, from: number, to: number): Promise<RecordedMove[]>;
  /** Everyone who is in a result with one of these players. */
  readCompanions(code: string, players: readonly PlayerId[]): Promise<PlayerId[]>;
  /** Puts each of a table's games through `withoutNames`, not necessarily in one write. */
  eraseNames(tableId: string, players: readonly PlayerId[]): Promise<void>;
}

export interface Chance {
  /** For secrets, ids and shuffles. */
  bytes(count: number): Uint8Array;
  dice(source: DiceSource, moveIndex: number, count: number): Dice;
  /** For a new game that can be played on a seed. A server has none, because its players could work out the dice. */
  seed?(): string;
}

/** All in milliseconds. */
export interface Time {
  /** Never falls. */
  now(): number;
  /** Since 1970. */
  date(): number;
  /** Goes on across restarts, and stands still only while nobody could have played. */
  uptime(): number;
  /** Returns the way to cancel it. */
  after(ms: number, task: () => void): () => void;
}

export interface Advisor {
  /**
   * Sees to it that an expert and the coach get what they need, and tells how that stands. It can be asked again. A game
   * that `isRunning` is never told that there is no room.
   */
  prepare(game: Game, rules: Rules, seatCount: number, isRunning: boolean): "ready" | "solving" | "noRoom";
  /** The table has no more need of what it had prepared. */
  release(): void;
  /** An expert's only once that is ready. */
  botMove(game: Game, position: Position, seat: Seat, level: BotLevel): Intent;
  advice(game: Game, position: Position, seat: Seat): Pick<Advice, "unit" | "lowerIsBetter" | "choices"> | null;
}

export interface Log {
  /** Something that is nobody's fault but ours. */
  failed(error: unknown, during: string): void;
  refused(refused: Refused): void;
  /** A move was stored and shown, which took this long. */
  moved(ms: number): void;
}

export interface Timing {
  /** A bot's pause at normal pace; null for one that suits the game. */
  readonly botDelayMs: number | null;
  readonly stallMs: number;
  readonly hostAwayMs: number;
  /** After so long without its players, a table admits nobody by its code alone. */
  readonly asleepMs: number;
  /** After a table was lost with people at it, the time of play waits this long for every player to be back. */
  readonly regroupMs: number;
}

export const USUAL_TIMING: Timing = {
  botDelayMs: null,
  stallMs: 30_000,
  hostAwayMs: 20_000,
  asleepMs: 600_000,
  regroupMs: 5000,
};

/** What all tables of a server or a device share. */
export interface Services {
  readonly journal: Journal;
  readonly chance: Chance;
  readonly time: Time;
  readonly advisor: Advisor;
  readonly log: Log;
  readonly timing: Timing;
  /** Where notices can be sent at all: whether they can be sent there. */
  mayNotify?(subscription: Subscription): boolean;
}

/** The way from one table to its connections. */
export interface Outlet {
  show(view: TableView): void;
  send<Type extends keyof ServerMessages>(to: Iterable<Connection>, type: Type, message: ServerMessages[Type]): void;
  /** All that a message of this sender has caused has been sent, and should not be held back. */
  answered?(sender: Connection): void;
  close(connection: Connection): void;
  /** Another owner has the table now. */
  evict(): void;
  /** Where tables share a thread: each of a table's tasks waits for this, unless there is nothing to wait for. */
  awaitTurn?(): Promise<void> | undefined;
  /** Throws the refusal where a message that is in order would go beyond a budget. */
  charge?(sender: Connection, accepted: Accepted): void;
}

/** Someone who asks to join: the join's options, with its secrets hashed. */
export interface Visitor extends Readonly<Omit<JoinOptions, "token" | "transfer" | "invite" | "release">> {
  readonly tokenHash: string;
  readonly transferHash?: string;
  readonly inviteHash?: string;
}
