import { type Game, type Intent, itemAt, type Position, type Seat } from "@dice-night/engine";
import { type Appraisal, type Judge, PRECISION } from "./solver.ts";

/** Choices that are equal in truth can differ by what iteration left over. */
export const TIE = 10 * PRECISION;

/** The item that rates highest; the first of equals. */
export function highest<Item>(items: readonly Item[], rate: (item: Item) => number): Item {
  const ratings = items.map(rate);
  return itemAt(items, ratings.indexOf(Math.max(...ratings)));
}

export const bestChoice = <I extends Intent>({ choices, lowerIsBetter }: Appraisal<I>) =>
  highest(choices, ({ value }) => (lowerIsBetter ? -value : value));

/** What a choice of this value gives away against the best. */
export function shortfall(value: number, best: number): number {
  const gap = Math.abs(value - best);
  return gap > TIE ? gap : 0;
}

export const expertMove = <P extends Position, I extends Intent>(judge: Judge<P, I>, position: P, seat: Seat): I =>
  bestChoice(judge.appraise(position, seat)).intent;

/** Each choice by its key, with its value and whether it is among the best. */
export function coach(game: Game, judge: Judge, position: Position, seat: Seat) {
  const appraisal = judge.appraise(position, seat);
  const best = bestChoice(appraisal).value;
  const choices = appraisal.choices.map(({ intent, value }) => ({
    key: game.key(intent),
    value,
    best: shortfall(value, best) === 0,
  }));
  return { ...appraisal, choices };
}
