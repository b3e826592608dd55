import type { GameRecord, RecordedMove } from "@dice-night/engine";
import { withBansMasked } from "../data/bans.ts";
import type { TableData } from "../data/document.ts";
import type { Services } from "../ports.ts";
import type { Match } from "./match.ts";
import { publicRecord } from "./stored-game.ts";

/** Those who arrive together ask within this time. */
const KEEP_MS = 5000;

/** Answers for a table's record. It keeps what it has read for a moment, so that a crowd costs one reading. */
export class History {
  private readonly services: Services;
  private kept: { readonly gameId: string; readonly moves: RecordedMove[]; readonly stopTimer: () => void } | undefined;

  constructor(services: Services) {
    this.services = services;
  }

  /** The record as it has been shown, with up to `limit` of its moves from `from` on. */
  async record(match: Match, data: TableData, from: number, limit: number): Promise<GameRecord> {
    const stored = withBansMasked(match.stored, data);
    const to = Math.min(match.moveCount, from + limit);
    return publicRecord({ stored, moves: from < to ? await this.moves(stored.id, from, to) : [] });
  }

  forget(): void {
    this.kept?.stopTimer();
    this.kept = undefined;
  }

  private async moves(gameId: string, from: number, to: number): Promise<RecordedMove[]> {
    const { journal, time } = this.services;
    if (this.kept?.gameId !== gameId) this.forget();
    const known = this.kept?.moves ?? [];
    if (from > known.length) return journal.readMoves(gameId, from, to);
    if (to <= known.length) return known.slice(from, to);
    const moves = known.concat(await journal.readMoves(gameId, known.length, to));
    this.kept = { gameId, moves, stopTimer: this.kept?.stopTimer ?? time.after(KEEP_MS, () => this.forget()) };
    return moves.slice(from);
  }
}
