import { type Fairness, type GameRecord, RECORD_FORMAT, type RecordedMove, type Rules } from "@dice-night/engine";
import type { BotLevel } from "@dice-night/protocol";

export type GameStatus = "playing" | "over" | "abandoned";

/** All that is stored of a game but its moves. A change to its shape needs a migration. */
export interface StoredGame {
  readonly id: string;
  readonly status: GameStatus;
  readonly game: string;
  readonly rules: Rules;
  readonly players: readonly string[];
  readonly bots: readonly (BotLevel | null)[];
  readonly startedAt: string;
  readonly coached: boolean;
  readonly fairness: Required<Fairness>;
}

export interface GameWithMoves {
  readonly stored: StoredGame;
  readonly moves: readonly RecordedMove[];
}

/** The only way out for a game, so that its secret stays in until it has ended. */
export function publicRecord({ stored, moves }: GameWithMoves): GameRecord {
  const { status, fairness, ...facts } = stored;
  const { commitment, entropy } = fairness;
  return {
    format: RECORD_FORMAT,
    ...facts,
    abandoned: status === "abandoned",
    fairness: status === "playing" ? { commitment, entropy } : fairness,
    moves,
  };
}
