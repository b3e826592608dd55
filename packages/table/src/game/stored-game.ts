import {
  commitmentOf,
  type Dice,
  type DiceSource,
  type Fairness,
  type GameRecord,
  type LaterSecret,
  type Position,
  RECORD_FORMAT,
  type RecordedMove,
  type Rules,
  type Seat,
} from "@dice-night/engine";
import type { BotLevel, Mascot } from "@dice-night/protocol";
import type { PlayerId } from "../data/identity.ts";

export type GameStatus = "playing" | "over" | "abandoned";

/** Where a timed game's clock stood, so that it can be carried on across a time when the table is not in memory. */
export interface SavedClock {
  readonly playMs: number;
  readonly uptimeMs: number;
  /** A player was connected. So if this is the last word, the table went away under them. */
  readonly attended: boolean;
}

/** All that is stored of a game but its moves. It can gain optional fields; any other change needs a migration. */
export interface StoredGame {
  readonly id: string;
  readonly status: GameStatus;
  /** Where it was played, and by which players. Never public. Games from before tables had an `id` lack it. */
  readonly table?: { readonly code: string; readonly id: string; readonly lineup: readonly (PlayerId | null)[] };
  readonly game: string;
  readonly rules: Rules;
  readonly players: readonly string[];
  readonly bots: readonly (BotLevel | null)[];
  readonly mascots?: readonly Mascot[];
  readonly startedAt: string;
  readonly coached: boolean;
  readonly fairness: Omit<Fairness, "later"> & DiceSource & { readonly later?: readonly Required<LaterSecret>[] };
  /** Where there is one, the dice follow from it, and `fairness` goes unused. */
  readonly seed?: string;
  /** Some rolls came from the seed and some from the secret, so that neither can check the game. */
  readonly mixedDice?: true;
  readonly pausedRuns?: readonly Seat[];
  readonly clock?: SavedClock;
}

export interface GameWithMoves {
  readonly stored: StoredGame;
  readonly moves: readonly RecordedMove[];
}

export interface SeatTally {
  moves: number;
  dice: Dice;
  /** When it last moved, and since when its next move has been due, in milliseconds of play. */
  movedAt: number;
  dueSince: number;
}

/** What a game's first `moveCount` moves fold to. It only saves time, and holds only for the code that made it. */
export interface Snapshot {
  readonly moveCount: number;
  readonly lastMove: RecordedMove;
  readonly position: Position;
  readonly dice: Dice;
  readonly tallies: readonly Readonly<SeatTally>[];
}

/** With a snapshot, `moves` are those that follow it. */
export interface LoadedGame extends GameWithMoves {
  readonly snapshot?: Snapshot;
}

/** What a game's next rolls follow from. */
export const diceSourceOf = ({ fairness: { secret, entropy, later } }: StoredGame): DiceSource => ({
  secret: later?.at(-1)?.secret ?? secret,
  entropy,
});

/** The game with its moves from `from` on rolled from a new secret. An earlier one that rolled nothing is dropped. */
export function withLaterSecret(game: StoredGame, from: number, secret: string): StoredGame {
  const earlier = game.fairness.later?.filter((each) => each.from < from) ?? [];
  const later = [...earlier, { from, commitment: commitmentOf(secret), secret }];
  return { ...game, fairness: { ...game.fairness, later } };
}

const withoutSecrets = ({ commitment, entropy, later }: Fairness): Fairness => ({
  commitment,
  entropy,
  ...(later && { later: later.map(({ from, commitment }) => ({ from, commitment })) }),
});

/** The only way out for a game, so that its secrets stay in until it has ended. */
export function publicRecord({ stored, moves }: GameWithMoves): GameRecord {
  const { status, fairness, seed, mixedDice, clock: _clock, table: _table, ...facts } = stored;
  const proof =
    seed === undefined ? { fairness: status === "playing" ? withoutSecrets(fairness) : fairness } : { seed };
  return {
    format: RECORD_FORMAT,
    ...facts,
    abandoned: status === "abandoned",
    ...(!mixedDice && proof),
    moves,
  };
}
