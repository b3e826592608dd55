import { type Dice, sum } from "@dice-night/engine";
import {
  type DicenRules,
  freshSide,
  isDoubles,
  isSeven,
  outcomeOf,
  startsAtOnce,
  type TileSet,
  tileSum,
} from "@dice-night/engine/dicen";
import { valueAt } from "../cells.ts";
import type { Solution } from "../solver.ts";
import type { Objective } from "./objective.ts";
import { passedOn } from "./play-out.ts";
import { ALL_WAYS, type DiceCount, type Roll, rollsOf, whenStuck } from "./rolls.ts";
import { statesOf } from "./states.ts";

/** The cost still to come at each moment of a side's turn. `open` has the roller's board lowest. */
export function roundValues(rules: DicenRules, objective: Objective, solution: Solution) {
  const { indexOf } = statesOf(rules);
  const onGoingOut = (open: TileSet) => objective.perOpenPoint * tileSum(open);
  const afterFlipping = (left: TileSet) => valueAt(solution, indexOf(passedOn(rules, left)));
  let waiting: number | undefined;

  function beforeTurn(open: TileSet, started: boolean): number {
    if (started) return valueAt(solution, indexOf(open));
    waiting ??= waitingForSeven(open);
    return waiting;
  }

  /** The cost after a roll, times its ways. */
  function costOf(open: TileSet, started: boolean, { dice, ways, doubles }: Roll): number {
    const outcome = outcomeOf(rules, open, started, dice);
    if (outcome.kind === "out") return ways * onGoingOut(open);
    if (outcome.kind === "wasted") return ways * beforeTurn(passedOn(rules, open), started || isSeven(dice));
    const lowest = Math.min(...outcome.choices.map((choice) => afterFlipping(open ^ choice)));
    return outcome.kind === "close" ? ways * lowest : whenStuck(ways, doubles, lowest, onGoingOut(open));
  }

  const afterRolling = (open: TileSet, started: boolean, dice: Dice) =>
    costOf(open, started, { dice, ways: 1, doubles: Number(isDoubles(dice)) });

  /** Only a fresh side waits, so this one state stays out of the solution, which 7 TO GO then shares. */
  function waitingForSeven(fresh: TileSet): number {
    const onward = rollsOf(rules, 2).filter(
      ({ dice }) => isSeven(dice) || outcomeOf(rules, fresh, false, dice).kind !== "wasted",
    );
    const cost = sum(onward.map((roll) => costOf(fresh, false, roll)));
    return (objective.perThrow * ALL_WAYS + cost) / sum(onward.map(({ ways }) => ways));
  }

  function beforeRolling(open: TileSet, started: boolean, count: DiceCount): number {
    return objective.perThrow + sum(rollsOf(rules, count).map((roll) => costOf(open, started, roll))) / ALL_WAYS;
  }

  const wholeRound = () => beforeTurn(freshSide(rules), startsAtOnce(rules));

  return { wholeRound, beforeTurn, beforeRolling, afterRolling, afterFlipping, onGoingOut };
}
