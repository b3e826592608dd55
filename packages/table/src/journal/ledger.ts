import { isOver, itemAt, MAX_RECORD_MOVES, type Step } from "@dice-night/engine";
import { Objected } from "@dice-night/protocol";
import type { Change, Draft, Play } from "../commands/change.ts";
import type { Player, TableData } from "../data/document.ts";
import { playerById } from "../data/players.ts";
import { Match } from "../game/match.ts";
import { endGame } from "../game/start-and-end.ts";
import type { SavedClock } from "../game/stored-game.ts";
import type { Lease, LoadedTable, Services, Write } from "../ports.ts";

interface Hooks {
  settle(data: TableData): void;
  isAttended(): boolean;
  onWriteFailed(): void;
  onLeaseLost(): void;
}

const bySeat = (data: TableData) => data.seats.map((id) => (id === null ? null : playerById(data, id)));

/** A table's data and game. Nothing changes here before it is stored, so a failed write leaves all as it was. */
export class Ledger {
  data: TableData;
  /** The players by seat. */
  seats: readonly (Player | null)[];
  match: Match | null;
  /** The store may differ from what is here: a write that failed can have landed all the same. */
  needsRestating = false;
  /** What the store has of a timed game's clock. */
  savedClock: SavedClock | undefined;
  readonly lease: Lease;
  private readonly services: Services;
  private readonly hooks: Hooks;

  constructor(loaded: LoadedTable, services: Services, hooks: Hooks) {
    this.lease = loaded.lease;
    this.data = loaded.data;
    this.seats = bySeat(loaded.data);
    this.match = loaded.latestGame && new Match(loaded.latestGame, services.time);
    this.savedClock = this.match?.stored.clock;
    this.services = services;
    this.hooks = hooks;
    this.markEnded();
  }

  /** The game in play, if there is one. */
  get running(): Match | null {
    return this.data.phase === "playing" ? this.match : null;
  }

  /** Applies an edit, a move, or both. A move that has been `attempted` already is not rolled again. */
  async apply({ edit, play }: Change, attempted?: Step): Promise<void> {
    const { running: match } = this;
    if (!play || !match) {
      if (edit) await this.commit(edit);
      return this.publishSecret();
    }
    const step = attempted ?? this.attempt(match, play, []);
    const ends = this.isLast(match, step, 0);
    const editAndEnd = (draft: Draft) => {
      edit?.(draft);
      if (ends) endGame(draft.data, step.position);
    };
    await this.storeMoves(match, [step], edit || ends ? editAndEnd : undefined);
    if (ends) await this.publishSecret();
  }

  attempt(match: Match, { intent, ...maker }: Play, ahead: readonly Step[]): Step {
    const step = match.attempt(intent, this.services.chance, ahead);
    return maker.by ? { ...step, move: { ...step.move, ...maker } } : step;
  }

  /** Whether the game ends with a step that has so many waiting ahead of it. */
  isLast(match: Match, { position }: Step, ahead: number): boolean {
    return isOver(position) || match.moveCount + ahead + 1 >= MAX_RECORD_MOVES;
  }

  /** Stores steps in one write, and then takes them in one by one. */
  async storeMoves(match: Match, steps: readonly Step[], edit?: Change["edit"], onEach?: () => void): Promise<void> {
    const moves = steps.map(({ move, position: { toMove } }, ahead) => ({
      gameId: match.stored.id,
      index: match.moveCount + ahead,
      move,
      toMove,
    }));
    const write = { lease: this.lease, moves, snapshot: match.dueSnapshot() };
    try {
      await (edit ? this.commit(edit, write) : this.write(write));
    } catch (error) {
      // The wait for a store that hung was nobody's time.
      match.clock.rewindTo(itemAt(steps, 0).move.at);
      throw error;
    }
    for (const { move, position } of steps) {
      match.accept(move, position, write.snapshot);
      onEach?.();
    }
  }

  /** Makes the store say exactly what is here. */
  async restate(): Promise<void> {
    const { lease, data, match } = this;
    await this.send({ lease, table: data, game: match?.stored, keepMoves: match?.moveCount });
    this.needsRestating = false;
  }

  saveClock(): Promise<void> {
    return this.write({ lease: this.lease });
  }

  private async commit(edit: (draft: Draft) => void, played?: Write): Promise<void> {
    const before = JSON.stringify(this.data);
    const draft: Draft = { data: JSON.parse(before), game: this.match?.stored };
    edit(draft);
    this.hooks.settle(draft.data);
    const game = draft.game === this.match?.stored ? undefined : draft.game;
    if (!game && !played && JSON.stringify(draft.data) === before) return;
    await this.write({ ...played, lease: this.lease, table: draft.data, game });
    this.data = draft.data;
    this.seats = bySeat(draft.data);
    if (!game) return;
    if (game.id === this.match?.stored.id) this.match.stored = game;
    else this.match = new Match({ stored: game, moves: [] }, this.services.time);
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

  /** Every write of a timed game carries its clock, so what is saved always fits the stored moves and pauses. */
  private withClock(write: Write): Write {
    const { running: match, services, hooks } = this;
    if (!match?.isTimed) return write;
    const clock = { playMs: match.clock.now(), uptimeMs: services.time.uptime(), attended: hooks.isAttended() };
    return { ...write, game: { ...(write.game ?? match.stored), clock } };
  }

  private async send(plain: Write): Promise<void> {
    const write = this.withClock(plain);
    let held: boolean;
    try {
      held = await this.services.journal.write(write);
    } catch {
      this.needsRestating = true;
      this.hooks.onWriteFailed();
      throw new Objected({ cause: "storeFailed" });
    }
    this.savedClock = write.game?.clock;
    if (held) return;
    this.hooks.onLeaseLost();
    throw new Objected({ cause: "tableMoved" });
  }
}
