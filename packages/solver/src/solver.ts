import type { Dice, Game, GameEvent, Intent, Position, Seat } from "@dice-night/engine";
import type { GameReckoning, OddsAnswer, Why } from "@dice-night/protocol";

/** The value of every state of a rule set, in an order that only its game's solver knows. */
export type Solution = Float64Array<ArrayBuffer>;

/** Named figures of a rule set under best play. */
export type Odds = OddsAnswer;

/** Hears how much of a computation is done: an estimate from 0 to 1, which never falls. */
export type OnProgress = (share: number) => void;

/** A computation, described before it is run so that a caller can share it, or move it to another thread. */
export interface Plan<Result> {
  /** Equal for rule sets that differ only in options that leave the result as it is. */
  readonly key: string;
  /** It takes up to seconds rather than milliseconds. */
  readonly large: boolean;
  run(): Result;
}

export interface SolutionPlan extends Plan<Solution> {
  readonly bytes: number;
  run(onProgress?: OnProgress): Solution;
}

export type Unit = "points" | "throws";

/** Every legal intent of a seat, with what it is worth. */
export interface Appraisal<I extends Intent = Intent> {
  readonly unit: Unit | "winChance";
  readonly lowerIsBetter: boolean;
  readonly choices: readonly { readonly intent: I; readonly value: number }[];
}

/** Reads a solution for one game. The expert, the coach and the review all ask it. */
export interface Judge<P extends Position = Position, I extends Intent = Intent> {
  readonly unit: Unit;
  /** Values in `unit` count more than the mover's own result, such as what a move does to the others. */
  readonly isNet: boolean;
  appraise(position: P, seat: Seat): Appraisal<I>;
  /** A plain figure in favour of the best intent over a worse one, where there is one. */
  why(position: P, played: I, best: I): Why | undefined;
  /** Whether the choice is appraised as a chance to win, in games that turn to that near the end. */
  isForTheWin?(position: P): boolean;
  /** What these dice did to the expected result of an intent that rolls; good luck is positive. */
  luck(position: P, intent: I, dice: Dice): number;
  /** The total that each seat is heading for, in games whose scores move too seldom to chart. */
  forecast?(position: P): number[];
}

/** Looks ahead in the games of one rule set, as if everyone played like the casual bot. Both lists are by side. */
export interface Forecaster<P extends Position = Position> {
  /** The share of the win that each side takes in seeded play-outs of an unfinished game, where a shared win is split. */
  winShares(position: P): number[];
  /** True only where no dice and no choices can bring a side a share of the win. */
  beaten(position: P): boolean[];
}

/** How a score stands among the expert's games alone. What is missing from 1 is the share of equal scores. */
export interface Par {
  readonly worse: number;
  readonly better: number;
}

/** All that is known about playing one game well. Bots see the position and nothing else. */
export interface Solver<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent> {
  readonly game: Game<P, I, E>;
  easy(position: P, seat: Seat): I;
  casual(position: P, seat: Seat): I;
  odds(rules: P["rules"]): Plan<Odds>;
  /** How to show each of the odds' figures to people. */
  readonly figures: Readonly<Record<string, { readonly label: string; readonly isChance?: true }>>;
  solution(rules: P["rules"], seatCount: number): SolutionPlan;
  judge(rules: P["rules"], seatCount: number, solution: Solution): Judge<P, I>;
  forecaster(rules: P["rules"], playOuts: number): Forecaster<P>;
  /** In games that someone can play alone, for a score that is no time. */
  par?(rules: P["rules"], solution: Solution, score: number): Par;
  /** In games where a roll can wipe out a turn: the points that an event lost so. */
  pointsBust?(event: E): number;
  /** What a season keeps a record of, from all of a game's events. */
  feat(events: readonly E[], seats: readonly Seat[]): NonNullable<GameReckoning["feat"]>;
}

/** Values that depend on each other are iterated until none moves by more than this. */
export const PRECISION = 1e-9;
