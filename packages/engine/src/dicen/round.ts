import type { Effect } from "../game.ts";
import { itemAt, range } from "../lists.ts";
import { clockwiseFrom, type Seat, type SeatSet, seatBit, seatSet, seatsIn } from "../seats.ts";
import type { DicenEvent } from "./events.ts";
import { type DicenPosition, ownBoards, rollerAfter, roundScore, type Side, sideOf } from "./position.ts";
import { startsAtOnce } from "./roll.ts";
import { DICEN_PENALTY, type DicenRules, dicenSetup, freshBoard, isRace, playsAtOnce } from "./rules.ts";

export type DicenEffect = Effect<DicenPosition, DicenEvent>;

/** In the order in which a round comes to them. */
export const seatsInRound = (round: number, seatCount: number): Seat[] => clockwiseFrom(round - 1, seatCount);

function deal(rules: DicenRules, round: number, scores: readonly number[], sheet: DicenPosition["sheet"]) {
  const seats = range(scores.length);
  const { teams } = dicenSetup(rules);
  const sides = (teams.length > 0 ? teams : seats.map((seat) => [seat])).map(
    (members): Side => ({
      seats: members,
      status: "in",
      started: startsAtOnce(rules),
      pending: null,
      throws: 0,
      firstRollAt: null,
      result: 0,
      penalty: 0,
    }),
  );
  // Sides alternate around the table, so the first few seats hold one player of each.
  const openers = seatsInRound(round, seats.length).slice(0, playsAtOnce(rules) ? sides.length : 1);
  const toMove = seatSet(openers);
  const boards = seats.flatMap((seat) => ownBoards(rules, seat)).map(() => freshBoard(rules));
  return { rules, toMove, scores, winners: [], boards, round, sides, sheet } satisfies DicenPosition;
}

export const firstRound = (rules: DicenRules, seatCount: number): DicenPosition =>
  deal(rules, 1, new Array(seatCount).fill(0), []);

export function callDicen(position: DicenPosition, seat: Seat): DicenPosition {
  const sides = position.sides.map(
    (side): Side =>
      side.seats.includes(seat) ? { ...side, status: "cleared" } : { ...side, penalty: side.penalty + DICEN_PENALTY },
  );
  return { ...position, sides };
}

/** What follows a round, whether it was rolled here or written on a sheet. Only `contenders` can win. */
export function finishRound(
  position: DicenPosition,
  events: readonly DicenEvent[],
  contenders: readonly Seat[] = range(position.scores.length),
): DicenEffect {
  const { rules, round, boards } = position;
  const scores = position.scores.map((score, seat) => score + roundScore(sideOf(position, seat)));
  const sheet = [...position.sheet, position.sides];
  const roundOver: DicenEvent = { type: "roundOver", round, boards };
  if (round < rules.rounds) return { position: deal(rules, round + 1, scores, sheet), events: [...events, roundOver] };

  const lowest = Math.min(...contenders.map((seat) => itemAt(scores, seat)));
  const winners = contenders.filter((seat) => scores[seat] === lowest);
  return {
    position: { ...position, scores, sheet, winners, toMove: 0 },
    events: [...events, roundOver, { type: "gameOver", winners }],
  };
}

function nextToMove(position: DicenPosition, seat: Seat): SeatSet {
  const { rules, round, toMove, scores } = position;
  const isIn = (candidate: Seat) => sideOf(position, candidate).status === "in";
  const sameSide = isIn(seat) ? seatBit(rollerAfter(rules, seat)) : 0;
  if (playsAtOnce(rules)) {
    // A DICEN that ends the round puts the others out in mid-play.
    const others = seatsIn(toMove).filter((other) => other !== seat && isIn(other));
    return seatSet(others) | sameSide;
  }
  if (rules.turns === "whole" && sameSide) return sameSide;
  const next = clockwiseFrom(rules.turns === "whole" ? round - 1 : seat + 1, scores.length).find(isIn);
  return next === undefined ? 0 : seatBit(next);
}

/** Passes the turn on from `seat`, or ends the round where no side is left in it. */
export function endTurn(position: DicenPosition, seat: Seat, events: readonly DicenEvent[]): DicenEffect {
  const toMove = nextToMove(position, seat);
  return toMove === 0 ? finishRound(position, events) : { position: { ...position, toMove }, events };
}

export function racingSeats({ rules, sides }: DicenPosition): SeatSet {
  if (!playsAtOnce(rules)) return 0;
  return seatSet(
    sides.flatMap(({ status, firstRollAt, seats }) => (status === "in" && firstRollAt !== null ? seats : [])),
  );
}

/** In a race nobody adds to another's score, so a side's total stands once it has cleared its last board. */
export function settledScore(position: DicenPosition, seat: Seat): number | undefined {
  const { rules, round, scores, toMove } = position;
  const side = sideOf(position, seat);
  if (toMove === 0) return itemAt(scores, seat);
  const hasFinished = isRace(rules) && round === rules.rounds && side.status === "cleared";
  return hasFinished ? itemAt(scores, seat) + roundScore(side) : undefined;
}
