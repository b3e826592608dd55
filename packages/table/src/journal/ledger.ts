import { isOver, itemAt, type Step } from "@dice-night/engine";
import { Objected, type Settings } from "@dice-night/protocol";
import { type Player, settingsOf, type TableData, withAllOptions } from "../data/document.ts";
import { playerById } from "../data/players.ts";
import { Match } from "../game/match.ts";
import type { SavedClock, StoredGame } from "../game/stored-game.ts";
import type { Enclosures, Lease, LoadedTable, Services, Write } from "../ports.ts";

/** What an edit works on: a copy of the table's data, and the latest game, which it may replace. */
export interface Draft extends Enclosures {
  readonly data: TableData;
  game: StoredGame | undefined;
  /** For a game that the edit begins. It is not stored: after a crash, the players roll themselves. */
  rollsOff?: boolean;
}

export type Edit = (draft: Draft) => void;

const bySeat = (data: TableData) => data.seats.map((id) => (id === null ? null : playerById(data, id)));

/** A table's data and game. Nothing changes here before it is stored, so a failed write leaves all as it was. */
export class Ledger {
  data: TableData;
  /** These two follow from the data. */
  seats: readonly (Player | null)[];
  settings: Settings;
  match: Match | null;
  /** The store may differ from what is here: a write that failed can have landed all the same. */
  needsRestating = false;
  /** What the store has of a timed game's clock. */
  savedClock: SavedClock | undefined;
  readonly lease: Lease;
  private readonly services: Services;

  constructor({ lease, data, latestGame }: LoadedTable, services: Services) {
    this.lease = lease;
    this.data = withAllOptions(data);
    this.seats = bySeat(data);
    this.settings = settingsOf(data);
    this.match = latestGame && new Match(latestGame, services.time);
    this.savedClock = this.match?.stored.clock;
    this.services = services;
    this.markEnded();
  }

  /** The game in play, if there is one. */
  get running(): Match | null {
    return this.data.phase === "playing" ? this.match : null;
  }

  /** Stores an edit, unless it changes nothing. */
  async edit(edit: Edit, played?: Write): Promise<void> {
    const before = JSON.stringify(this.data);
    const draft: Draft = { data: JSON.parse(before), game: this.match?.stored };
    edit(draft);
    const { data, game: latest, rollsOff = false, ...enclosures } = draft;
    const game = latest === this.match?.stored ? undefined : latest;
    if (!game && !played && !enclosures.subscription && JSON.stringify(data) === before) return;
    await this.write({ ...played, ...enclosures, lease: this.lease, table: data, game });
    this.data = data;
    this.seats = bySeat(data);
    this.settings = settingsOf(data);
    if (!game) return;
    if (game.id === this.match?.stored.id) this.match.stored = game;
    else this.match = Object.assign(new Match({ stored: game, moves: [] }, this.services.time), { rollsOff });
  }

  /** Stores steps in one write, with an edit if there is one, and then takes them in one by one. */
  async play(match: Match, steps: readonly Step[], edit?: Edit, onEach?: () => void): Promise<void> {
    const moves = steps.map(({ move, position: { toMove } }, ahead) => ({
      gameId: match.stored.id,
      index: match.moveCount + ahead,
      move,
      toMove,
    }));
    const write = { lease: this.lease, moves, snapshot: match.dueSnapshot() };
    try {
      await (edit ? this.edit(edit, write) : this.write(write));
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

  /**
   * True where the table has moved on from a game that was not yet marked as ended. The mark makes its secret public, so
   * it is stored by `restate`, in a write of its own, once the end is certain.
   */
  markEnded(): boolean {
    const { match } = this;
    if (this.running || match?.stored.status !== "playing") return false;
    match.stored = { ...match.stored, status: isOver(match.position) ? "over" : "abandoned" };
    this.needsRestating = true;
    return true;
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

  private async write(write: Write): Promise<void> {
    if (this.needsRestating) await this.restate();
    await this.send(write);
  }

  /** Every write of a timed game carries its clock, so what is saved always fits the stored moves and pauses. */
  private withClock(write: Write): Write {
    const { running: match, services } = this;
    if (!match?.isTimed) return write;
    const clock = { playMs: match.clock.now(), uptimeMs: services.time.uptime(), attended: match.isAttended };
    return { ...write, game: { ...(write.game ?? match.stored), clock } };
  }

  private async send(plain: Write): Promise<void> {
    const write = this.withClock(plain);
    let held: boolean;
    try {
      held = await this.services.journal.write(write);
    } catch {
      this.needsRestating = true;
      throw new Objected({ cause: "storeFailed" });
    }
    this.savedClock = write.game?.clock;
    if (!held) throw new Objected({ cause: "tableMoved" });
  }
}
