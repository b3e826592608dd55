import { chosenOptions, gameById, type Position, placesOf, type Rules, type Seat } from "@dice-night/engine";
import type { GameReckoning } from "@dice-night/protocol";
import type { PlayerId } from "../data/identity.ts";
import type { StoredGame } from "../game/stored-game.ts";

/** A finished game as its table's standings need it. It holds no name, and never changes. */
export interface Result {
  /** Its place among the table's finished games, from 1. */
  readonly n: number;
  readonly season: number;
  readonly id: string;
  readonly game: string;
  /** The options that are off their defaults. */
  readonly rules: Rules;
  readonly endedAt: number;
  /** Null where an earlier release did not note who it was. */
  readonly lineup: readonly (PlayerId | null)[];
  readonly scores: readonly number[];
  readonly places: readonly number[];
  readonly winners: readonly Seat[];
  readonly teams: readonly (readonly Seat[])[];
}

export interface ReckonedResult extends Result {
  readonly reckoning: GameReckoning | null;
}

export function resultOf(
  { id, game: gameId }: StoredGame,
  end: Position,
  circumstances: Pick<Result, "n" | "season" | "endedAt" | "lineup">,
): Result {
  const game = gameById(gameId);
  const setup = game.setup(end.rules);
  const { scores, winners } = end;
  const rules = chosenOptions(game, end.rules);
  return {
    ...circumstances,
    id,
    game: gameId,
    rules,
    scores,
    places: placesOf(setup, end),
    winners,
    teams: setup.teams,
  };
}

/** A game played alone is nobody's win. */
export const victorsOf = ({ lineup, winners }: Result): readonly Seat[] => (lineup.length > 1 ? winners : []);
