import { range, sum } from "@dice-night/engine";
import { type DicenRules, isRace } from "@dice-night/engine/dicen";
import type { Par, Solution } from "../solver.ts";
import { objectiveOf } from "./objective.ts";
import { freshFooting, roundPlayer } from "./play-out.ts";
import { roundValues } from "./round-values.ts";
import { expertStyle } from "./styles.ts";

const ROUNDS_PLAYED = 4000;

/** The chance of each score, from 0 up. */
type Spread = readonly number[];

function added(one: Spread, other: Spread): Spread {
  const both = new Array<number>(one.length + other.length - 1).fill(0);
  for (const [score, chance] of one.entries()) {
    for (const [more, alsoChance] of other.entries())
      both[score + more] = (both[score + more] ?? 0) + chance * alsoChance;
  }
  return both;
}

/** Rounds alone have no bearing on each other, so the spread of a game's scores follows from that of one round. */
export function dicenPar(rules: DicenRules, solution: Solution, score: number): Par {
  const playRound = roundPlayer(rules, expertStyle(rules, roundValues(rules, objectiveOf(rules, 1), solution)));
  const results = range(ROUNDS_PLAYED).map(
    (seed) => playRound(freshFooting(rules), seed)[isRace(rules) ? "turns" : "points"],
  );
  const round = new Array<number>(Math.max(...results) + 1).fill(0);
  for (const result of results) round[result] = (round[result] ?? 0) + 1 / ROUNDS_PLAYED;
  const game = range(rules.rounds).reduce<Spread>((before) => added(before, round), [1]);
  return { worse: sum(game.slice(score + 1)), better: sum(game.slice(0, score)) };
}
