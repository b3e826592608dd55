import { itemAt, type Position, type ScoreUnit } from "@dice-night/engine";
import { text } from "../text/index.ts";
import type { GameUi, Names } from "./game-ui.ts";
import { namedSides } from "./sides.ts";

const TIME_DIGITS = [1, 2, 3];

/** The fewest digits at which scores that differ also look different. */
export const decidingDigits = (scores: readonly number[], unit: ScoreUnit): number | undefined =>
  TIME_DIGITS.find(
    (digits) => new Set(scores.map((score) => text.format.score(score, unit, digits))).size === new Set(scores).size,
  );

export function outcomeOf(ui: GameUi, { rules, scores, winners }: Position, names: Names): string {
  const setup = ui.game.setup(rules);
  if (names.length === 1) {
    return text.result.alone(itemAt(names, 0), text.format.scoreWithUnit(itemAt(scores, 0), setup.unit));
  }
  return text.result.wins(namedSides(setup, names).flatMap(({ name, seat }) => (winners.includes(seat) ? name : [])));
}
