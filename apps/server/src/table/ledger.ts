import { isDeepStrictEqual } from "node:util";
import { type GameRecord, type Intent, isOver, MAX_RECORD_MOVES, type RecordedMove } from "@dice-night/engine";
import { refuse } from "@dice-night/protocol";
import type { TableData } from "./data.ts";
import { endGame } from "./games.ts";
import { Match } from "./match.ts";
import type { Journal, Lease, LoadedTable, Write } from "./ports.ts";
import { publicRecord, type StoredGame } from "./stored-game.ts";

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
  /** The store may differ from what is here: a write that failed can have landed all the same. */
  needsRestating = false;
  readonly lease: Lease;
  private readonly journal: Journal;
  private readonly hooks: Hooks;

  constructor(loaded: LoadedTable, journal: Journal, hooks: Hooks) {
    this.lease = loaded.lease;
    this.data = loaded.data;
    this.match = loaded.latestGame && new Match(loaded.latestGame);
    this.journal = journal;
    this.hooks = hooks;
    this.markEnded();
  }

  /** The game in play, if there is one. */
  get running(): Match | null {
    return this.data.phase === "playing" ? this.match : null;
  }

  async change(edit: (draft: Draft) => void): Promise<void> {
    await this.commit(edit);
    await this.publishSecret();
  }

  async play(match: Match, intent: Intent, marks?: MoveMarks): Promise<void> {
    const { position, move: played } = match.attempt(intent);
    const move = marks ? { ...played, ...marks } : played;
    const entry = { gameId: match.stored.id, index: match.moveCount, move, toMove: position.toMove };
    const ends = isOver(position) || entry.index + 1 >= MAX_RECORD_MOVES;
    try {
      await (ends
        ? this.commit(({ data }) => endGame(data, position.winners), entry)
        : this.write({ lease: this.lease, move: entry }));
    } catch (error) {
      // The wait for a store that hung was nobody's time.
      match.clock.rewindTo(move.at);
      throw error;
    }
    match.accept(move, position);
    if (ends) await this.publishSecret();
  }

  /** The record as it has been shown, with its moves from `from` on. */
  async record({ stored, moveCount }: Match, from: number): Promise<GameRecord> {
    const moves = from < moveCount ? await this.journal.readMoves(stored.id, from, moveCount) : [];
    return publicRecord({ stored, moves });
  }

  /** Makes the store say exactly what is here. */
  async restate(): Promise<void> {
    const { lease, data, match } = this;
    await this.send({ lease, table: data, game: match?.stored, keepMoves: match?.moveCount });
    this.needsRestating = false;
  }

  private async commit(edit: (draft: Draft) => void, move?: Write["move"]): Promise<void> {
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

  /** True where the table has moved on from a game that is not yet marked as ended. */
  private markEnded(): boolean {
    const { match } = this;
    if (this.running || match?.stored.status !== "playing") return false;
    match.stored = { ...match.stored, status: isOver(match.position) ? "over" : "abandoned" };
    this.needsRestating = true;
    return true;
  }

  /**
   * Marking a game as ended makes its secret public, so it follows in a write of its own once the end is certain.
   * The end stands even if this write fails; the table then keeps trying.
   */
  private async publishSecret(): Promise<void> {
    if (this.markEnded()) await this.restate().catch(() => {});
  }

  private async write(write: Write): Promise<void> {
    if (this.needsRestating) await this.restate();
    await this.send(write);
  }

  private async send(write: Write): Promise<void> {
    let held: boolean;
    try {
      held = await this.journal.write(write);
    } catch {
      this.needsRestating = true;
      this.hooks.onWriteFailed();
      throw refuse("storeFailed", "The server could not save that, so nothing happened. Try again in a moment.");
    }
    if (held) return;
    this.hooks.onLeaseLost();
    throw refuse("unavailable", "This table has moved to another server. Join it again.");
  }
}
