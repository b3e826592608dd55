import type { RecordedMove } from "@dice-night/engine";
import type { KeptLine } from "../audience/chat.ts";
import type { TableData } from "../data/document.ts";
import type { PlayerId } from "../data/identity.ts";
import type { Snapshot, StoredGame } from "../game/stored-game.ts";
import type { Journal, LoadedTable, Write } from "../ports.ts";
import type { Result } from "../season/result.ts";

/** One table and its latest game, for where nothing can be stored. */
export class MemoryJournal implements Journal {
  data: TableData;
  game: StoredGame | undefined;
  moves: RecordedMove[] = [];
  snapshot: Snapshot | undefined;
  results: Result[] = [];
  chat: readonly KeptLine[] = [];
  private epoch = 0;

  constructor(data: TableData) {
    this.data = data;
  }

  claim(code: string): LoadedTable {
    const { data, game, moves, snapshot, chat } = this;
    return {
      lease: { code, epoch: ++this.epoch },
      data,
      chat,
      latestGame: game ? { stored: game, snapshot, moves: moves.slice(snapshot?.moveCount) } : null,
    };
  }

  async write({ lease, table, game, keepMoves, moves = [], snapshot, result, chat }: Write): Promise<boolean> {
    if (lease.epoch !== this.epoch) return false;
    if (game && game.id !== this.game?.id) {
      this.moves = [];
      this.snapshot = undefined;
    }
    this.data = table ?? this.data;
    this.game = game ?? this.game;
    this.snapshot = snapshot ?? this.snapshot;
    this.chat = chat ?? this.chat;
    if (result) this.results.push(result);
    if (keepMoves !== undefined) {
      this.moves.length = keepMoves;
      this.results = this.results.filter(({ n }) => n <= this.data.gamesFinished);
    }
    for (const { index, move } of moves) this.moves[index] = move;
    return true;
  }

  async readMoves(_gameId: string, from: number, to: number): Promise<RecordedMove[]> {
    return this.moves.slice(from, to);
  }

  async readCompanions(_code: string, players: readonly PlayerId[]): Promise<PlayerId[]> {
    const lineups = this.results.map(({ lineup }) => lineup.filter((id) => id !== null));
    return lineups.filter((lineup) => lineup.some((id) => players.includes(id))).flat();
  }

  /** The table itself takes names out of its latest game, and there is no other here. */
  async eraseNames(): Promise<void> {}
}
