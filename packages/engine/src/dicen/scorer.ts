import { isOver } from "../play.ts";
import { hasSeat, type Seat, type SeatSet, seatSet, seatsIn } from "../seats.ts";
import type { EntryFault, Scorer } from "../sheet/scorer.ts";
import type { Entry } from "../sheet/sheet.ts";
import { type DicenPosition, roundScore, type Side, withSide } from "./position.ts";
import { callDicen, finishRound, seatsInRound } from "./round.ts";
import { DICEN_OPTIONS, type DicenRules, freshSide, isRace } from "./rules.ts";
import { firstBoard, HIGHEST_TOTAL, secondBoard, tileSum, tilesIn } from "./tiles.ts";

/** Whether some of a side's tiles add up to this. */
function canStayOpen(rules: DicenRules, points: number): boolean {
  const all = freshSide(rules);
  const sums = new Set([0]);
  for (const tile of [firstBoard(all), secondBoard(all)].flatMap(tilesIn)) {
    for (const sum of [...sums]) sums.add(sum + tile);
  }
  return sums.has(points);
}

function mendByTiles(rules: DicenRules, points: number): EntryFault["mend"] {
  const offered = DICEN_OPTIONS.tiles.values.filter((tiles) => tiles !== "twelve" || rules.format === "standard");
  const tiles = offered.find((each) => canStayOpen({ ...rules, tiles: each }, points));
  return tiles && ["tiles", tiles];
}

function faultOf({ rules, sides }: DicenPosition, { points }: Entry): EntryFault | undefined {
  if (rules.goal === "timeAttack") return undefined;
  const most = tileSum(freshSide(rules));
  if (rules.goal === "goGo") {
    const bound = Math.ceil(most / HIGHEST_TOTAL);
    return points < bound ? { cause: "tooFewThrows", bound } : undefined;
  }
  if (!canStayOpen(rules, points)) {
    return { cause: points > most ? "overTheTiles" : "noSuchTiles", bound: most, mend: mendByTiles(rules, points) };
  }
  const isSecond = points === 0 && rules.dicenEndsRound && sides.some(({ status }) => status === "cleared");
  return isSecond ? { cause: "secondDicen", mend: ["dicenEndsRound", false] } : undefined;
}

/** An entry that the rules cannot give counts as it is written, since nothing would be the best score of all. */
function enter(position: DicenPosition, { seat, points }: Entry): DicenPosition {
  if (isRace(position.rules)) return withSide(position, seat, { status: "cleared", result: points });
  return points === 0 ? callDicen(position, seat) : withSide(position, seat, { status: "out", result: points });
}

/** A round ends when all who are here have an entry. Whoever missed it gets its worst score. */
function settle(position: DicenPosition, present: SeatSet): DicenPosition {
  const { sides } = position;
  const toMove = seatSet(sides.flatMap(({ status, seats }) => (status === "in" ? seats : []))) & present;
  if (toMove !== 0) return { ...position, toMove };
  const result = Math.max(...sides.filter(({ status }) => status !== "in").map(roundScore));
  const filled = sides.map((side): Side => (side.status === "in" ? { ...side, result, penalty: 0 } : side));
  const next = finishRound({ ...position, sides: filled }, [], seatsIn(present)).position;
  return isOver(next) ? next : settle(next, present);
}

/** Those who are here, from the one who starts this round on. */
export const orderOfPlay = ({ round, scores }: DicenPosition, present: SeatSet): Seat[] =>
  seatsInRound(round, scores.length).filter((seat) => hasSeat(present, seat));

export const dicenScorer: Scorer<DicenPosition> = { faultOf, enter, settle };
