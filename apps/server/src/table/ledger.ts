import { isDeepStrictEqual } from "node:util";
import { type Intent, isOver, MAX_RECORD_MOVES, type RecordedMove } from "@dice-night/engine";
import { refuse } from "@dice-night/protocol";
import type { TableData } from "./data.ts";
import { endGame } from "./games.ts";
import { Match } from "./match.ts";
import type { Journal, Lease, LoadedTable, Write } from "./ports.ts";
import type { StoredGame } from "./stored-game.ts";

/** What a change may edit: a copy of the table's data, and the latest game, which it may replace. */
export interface Draft {
  readonly data: TableData;
  game: StoredGame | undefined;
}

export type MoveMarks = Pick<RecordedMove, "by" | "playedAs">;

interface Hooks {
  /** Applies what must hold after every change. */
  settle(data: TableData): void;
  onWriteFailed(): void;
  onLeaseLost(): void;
}

/** A table's data and game. Nothing changes here before it is stored, so a failed write leaves all as it was. */
export class Ledger {
  data: TableData;
  match: Match | null;
  readonly lease: Lease;
  private readonly journal: Journal;
  private readonly hooks: Hooks;
  /** A write that failed may have landed all the same, so the next one restates everything. */
  unsure = false;

  constructor(loaded: LoadedTable, journal: Journal, hooks: Hooks) {
    this.lease = loaded.lease;
    this.data = loaded.data;
    this.match = loaded.latestGame && new Match(loaded.latestGame);
    this.journal = journal;
    this.hooks = hooks;
  }

  /** The game in play, if there is one. */
  get running(): Match | null {
    return this.data.phase === "playing" ? this.match : null;
  }

  async change(edit: (draft: Draft) => void, move?: Write["move"]): Promise<void> {
    const draft: Draft = { data: structuredClone(this.data), game: this.match?.stored };
    edit(draft);
    this.hooks.settle(draft.data);
    const game = draft.game === this.match?.stored ? undefined : draft.game;
    if (!game && isDeepStrictEqual(draft.data, this.data)) return;
    await this.write({ lease: this.lease, table: draft.data, game, move });
    this.data = draft.data;
    if (!game) return;
    if (game.id === this.match?.stored.id) this.match.stored = game;
    else this.match = new Match({ stored: game, moves: [] });
  }

  async play(match: Match, intent: Intent, marks?: MoveMarks): Promise<void> {
    const step = match.attempt(intent);
    const move = marks ? { ...step.move, ...marks } : step.move;
    const entry = { gameId: match.stored.id, index: match.moves.length, move };
    if (isOver(step.position) || entry.index + 1 >= MAX_RECORD_MOVES) {
      await this.change((draft) => {
        draft.game = endGame(draft.data, match.stored, step.position.winners);
      }, entry);
    } else {
      await this.write({ lease: this.lease, move: entry });
    }
    match.accept(move, step.position);
  }

  /** Tries whether the store is back. */
  restate(): Promise<void> {
    return this.write({ lease: this.lease });
  }

  private async write(write: Write): Promise<void> {
    const whole = this.unsure
      ? { ...write, table: write.table ?? this.data, game: write.game ?? this.match?.stored }
      : write;
    let held: boolean;
    try {
      held = await this.journal.write(whole);
    } catch {
      this.unsure = true;
      this.hooks.onWriteFailed();
      throw refuse("storeFailed", "The server could not save that, so nothing happened. Try again in a moment.");
    }
    this.unsure = false;
    if (held) return;
    this.hooks.onLeaseLost();
    throw refuse("unavailable", "This table has moved to another server. Join it again.");
  }
}
