import type { RecordedMove } from "@dice-night/engine";
import type { Journal } from "@dice-night/table";
import { Gate } from "./gate.ts";
import { type Share, turns } from "./turns.ts";

/** About as much as can be read and parsed in one turn. */
const MOVES_PER_PIECE = 500;

/** A commit never queues behind more reads than these. */
const PIECES_AT_ONCE = 4;
const PIECES_AT_ONCE_PER_ADDRESS = 2;

export interface Reader {
  readonly address: string;
  readonly share: Share;
  /** Called for each whole piece that has been read. It may throw, to end the reading. */
  pay?(): Promise<void>;
}

/** Reads a game's moves piece by piece, so that a long game holds up neither the event loop nor the store. */
export class MoveReader {
  private readonly journal: Pick<Journal, "readMoves">;
  private readonly gate = new Gate(PIECES_AT_ONCE, () => PIECES_AT_ONCE_PER_ADDRESS);

  constructor(journal: Pick<Journal, "readMoves">) {
    this.journal = journal;
  }

  async read(reader: Reader, gameId: string, from: number, to: number): Promise<RecordedMove[]> {
    const moves: RecordedMove[] = [];
    for (let start = from; start < to; start += MOVES_PER_PIECE) {
      const piece = await this.gate.pass(reader.address, async () => {
        await turns.wait(reader.share);
        return this.journal.readMoves(gameId, start, Math.min(to, start + MOVES_PER_PIECE));
      });
      moves.push(...piece);
      if (piece.length < MOVES_PER_PIECE) break;
      await reader.pay?.();
    }
    await turns.wait(reader.share);
    return moves;
  }
}
