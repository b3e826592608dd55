import type { RecordedMove } from "@dice-night/engine";
import type { TableData } from "../data/document.ts";
import type { Snapshot, StoredGame } from "../game/stored-game.ts";
import type { Journal, LoadedTable, Write } from "../ports.ts";

/** One table and its latest game, for where nothing can be stored. */
export class MemoryJournal implements Journal {
  data: TableData;
  game: StoredGame | undefined;
  moves: RecordedMove[] = [];
  snapshot: Snapshot | undefined;
  private epoch = 0;

  constructor(data: TableData) {
    this.data = data;
  }

  claim(code: string): LoadedTable {
    const { data, game, moves, snapshot } = this;
    return {
      lease: { code, epoch: ++this.epoch },
      data,
      latestGame: game ? { stored: game, snapshot, moves: moves.slice(snapshot?.moveCount) } : null,
    };
  }

  async write({ lease, table, game, keepMoves, moves = [], snapshot }: Write): Promise<boolean> {
    if (lease.epoch !== this.epoch) return false;
    if (game && game.id !== this.game?.id) {
      this.moves = [];
      this.snapshot = undefined;
    }
    this.data = table ?? this.data;
    this.game = game ?? this.game;
    this.snapshot = snapshot ?? this.snapshot;
    if (keepMoves !== undefined) this.moves.length = keepMoves;
    for (const { index, move } of moves) this.moves[index] = move;
    return true;
  }

  async readMoves(_gameId: string, from: number, to: number): Promise<RecordedMove[]> {
    return this.moves.slice(from, to);
  }
}
