import { isOver, itemAt, type Seat, sum } from "@dice-night/engine";
import {
  type DicenIntent,
  type DicenPosition,
  type DicenRules,
  dicen,
  flipTiles,
  isRace,
  mayRollOneDie,
  openTiles,
  roundScore,
  type Side,
  sideIndexOf,
  sideOf,
} from "@dice-night/engine/dicen";
import type { Appraisal, Judge, Solution } from "../solver.ts";
import { objectiveOf } from "./objective.ts";
import { nextRoller } from "./play-out.ts";
import { roundValues } from "./round-values.ts";
import { dicenWhy } from "./why.ts";

/** A choice's value is the side's expected result for this round, before what other sides' DICENs add. */
export function dicenJudge(
  rules: DicenRules,
  seatCount: number,
  solution: Solution,
): Judge<DicenPosition, DicenIntent> {
  const objective = objectiveOf(rules, seatCount);
  const values = roundValues(rules, objective, solution);
  const unit = isRace(rules) ? "throws" : "points";

  function stillToCome(position: DicenPosition, intent: DicenIntent): number {
    const open = openTiles(position, intent.seat);
    if (intent.type === "stop") return values.onGoingOut(open);
    if (intent.type !== "roll") {
      const boards = flipTiles(position.boards, intent.tiles);
      return values.afterFlipping(openTiles({ ...position, boards }, intent.seat));
    }
    const { started } = sideOf(position, intent.seat);
    return mayRollOneDie(rules, open)
      ? values.beforeRolling(open, started, intent.count)
      : values.beforeTurn(open, started);
  }

  function appraise(position: DicenPosition, seat: Seat): Appraisal<DicenIntent> {
    const spent = objective.perThrow * sideOf(position, seat).throws;
    const choices = dicen
      .intents(position, seat)
      .map((intent) => ({ intent, value: spent + stillToCome(position, intent) }));
    return { unit, lowerIsBetter: true, choices };
  }

  const resultOf = (side: Side): number => (isRace(rules) ? side.throws : roundScore(side));

  function restOfGame(position: DicenPosition, side: Side): number {
    if (isOver(position)) return 0;
    const laterRounds = (rules.rounds - position.round) * values.wholeRound();
    if (side.status !== "in") return resultOf(side) + laterRounds;
    const roller = nextRoller(position, side);
    const open = openTiles(position, roller);
    const toCome = side.pending
      ? values.afterRolling(open, true, side.pending.dice)
      : values.beforeTurn(open, side.started);
    return resultOf(side) + toCome + laterRounds;
  }

  return {
    unit,
    isNet: objective.cleared !== 0,
    appraise,
    why: dicenWhy,
    luck(position, intent, dice) {
      const { started } = sideOf(position, intent.seat);
      const rolled = objective.perThrow + values.afterRolling(openTiles(position, intent.seat), started, dice);
      return stillToCome(position, intent) - rolled;
    },
    forecast: (position) =>
      position.scores.map((_score, seat) => {
        const finished = position.sheet.map((sides) => resultOf(itemAt(sides, sideIndexOf(position, seat))));
        return sum(finished) + restOfGame(position, sideOf(position, seat));
      }),
  };
}
