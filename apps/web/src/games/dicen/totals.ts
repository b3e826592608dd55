import { itemAt, type Seat } from "@dice-night/engine";
import { type DicenPosition, dicen, roundScore, type Side, sideOf, tilesIn } from "@dice-night/engine/dicen";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import type { Round, ScoreTable } from "../kit/game-ui.ts";
import type { DicenStep } from "./types.ts";

type Points = Pick<Side, "result" | "penalty">;

/** With what DICENs added set apart. */
export function writtenScore({ rules }: DicenPosition, { result, penalty }: Points): string {
  const own = text.format.score(result, dicen.setup(rules).unit);
  return penalty > 0 ? `${own} + ${penalty}` : own;
}

/** A side's finished rounds, this one once it is done, and each DICEN's addition from the moment it is called. */
function runningTotal(position: DicenPosition, seat: Seat): Points {
  const { status, result, penalty } = sideOf(position, seat);
  const addedUp = itemAt(position.scores, seat);
  if (position.toMove === 0) return { result: addedUp, penalty: 0 };
  return { result: addedUp + (status === "in" ? 0 : result), penalty };
}

/** Nothing while it would only repeat the first round. */
export function totalOf(position: DicenPosition, seat: Seat): string | undefined {
  const total = runningTotal(position, seat);
  const hasEndedEarly = position.toMove === 0 && sideOf(position, seat).status === "in";
  return position.round > 1 || hasEndedEarly || total.penalty > 0 ? writtenScore(position, total) : undefined;
}

/** The finished rounds, and the one under way as soon as it has a result. */
export function scoreTable(position: DicenPosition): ScoreTable {
  const { sheet, sides, scores, toMove } = position;
  const rows = sheet.map((finished) => finished.map((side) => writtenScore(position, side)));
  const table = { rowHeading: text.dicen.round, rows };
  if (toMove === 0 || sides.every(({ status }) => status === "in")) return table;
  const cells = sides.map((side) => (side.status === "in" ? "…" : writtenScore(position, side)));
  const totals = scores.map((_, seat) => runningTotal(position, seat)).map(({ result, penalty }) => result + penalty);
  return { ...table, rows: [...rows, cells], totals };
}

export function roundEndedBy(step: DicenStep): Round | undefined {
  const ended = eventOf(step, "roundOver");
  if (!ended) return undefined;
  const side = itemAt(itemAt(step.position.sheet, ended.round - 1), 0);
  return { score: roundScore(side), left: ended.boards.flatMap((board) => tilesIn(board)) };
}

/** How a finished round led to a side's total, such as "31 + 7 =". Nothing where it would only repeat that. */
export function sumOfRound(ended: DicenPosition, seat: Seat): string | undefined {
  const side = sideOf(ended, seat);
  const before = text.format.score(itemAt(ended.scores, seat) - roundScore(side), dicen.setup(ended.rules).unit);
  if (ended.round > 1) return `${before} + ${writtenScore(ended, side)} =`;
  return side.penalty > 0 ? `${writtenScore(ended, side)} =` : undefined;
}
