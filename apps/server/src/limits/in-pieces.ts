import type { RecordedMove } from "@dice-night/engine";
import type { Journal } from "@dice-night/table";
import { type Share, turns } from "./turns.ts";

/** About as much as can be read and parsed in one turn. */
const MOVES_PER_PIECE = 500;

/** Reads a game's moves in turns, so that a long game holds nobody up. `pay` is called for each whole piece, and may throw. */
export const inPieces =
  (journal: Pick<Journal, "readMoves">, share: Share, pay?: () => void): Journal["readMoves"] =>
  async (gameId, from, to) => {
    const moves: RecordedMove[] = [];
    for (let start = from; start < to; start += MOVES_PER_PIECE) {
      const piece = await journal.readMoves(gameId, start, Math.min(to, start + MOVES_PER_PIECE));
      await turns.wait(share);
      moves.push(...piece);
      if (piece.length < MOVES_PER_PIECE) break;
      pay?.();
    }
    return moves;
  };
