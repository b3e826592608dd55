import type { Effect } from "../game.ts";
import { itemAt, replaced } from "../lists.ts";
import { type Seat, seatBit } from "../seats.ts";
import type { TenThousandEvent } from "./events.ts";
import { isOnBoard, type Offer, type Stage, type TenThousandPosition } from "./position.ts";
import { mayInherit } from "./rules.ts";

// What follows a finished turn, whether it was rolled here or written on a sheet.

export type Events = readonly TenThousandEvent[];
export type TenThousandEffect = Effect<TenThousandPosition, TenThousandEvent>;

export const handTo = (position: TenThousandPosition, seat: Seat, stage: Stage, events: Events): TenThousandEffect => ({
  position: { ...position, seat, toMove: seatBit(seat), stage },
  events,
});

const win = (position: TenThousandPosition, winner: Seat, events: Events): TenThousandEffect => ({
  position: { ...position, toMove: 0, winners: [winner], stage: { kind: "over" } },
  events: [...events, { type: "gameOver", winners: [winner] }],
});

/** Passes the dice on, with what is `left` to inherit, unless that was the last turn. */
export function endTurn(position: TenThousandPosition, left: Offer | null, events: Events): TenThousandEffect {
  const seat = (position.seat + 1) % position.scores.length;
  if (seat === position.closer) return win(position, position.leader ?? seat, events);
  const offer = mayInherit(position.rules, isOnBoard(position, seat)) ? left : null;
  return handTo(
    position,
    seat,
    { kind: "turnStart", offer },
    offer ? [...events, { type: "offered", seat, offer }] : events,
  );
}

function bank(position: TenThousandPosition, points: number): TenThousandPosition {
  const { seat, scores } = position;
  const total = itemAt(scores, seat) + points;
  const leader = total > Math.max(...scores) ? seat : position.leader;
  return { ...position, scores: replaced(scores, seat, total), leader };
}

export const winAtOnce = (position: TenThousandPosition, points: number, events: Events): TenThousandEffect =>
  win(bank(position, points), position.seat, [...events, { type: "fiveOnes", seat: position.seat, points }]);

export const offerAfter = (from: Seat, points: number, diceLeft: number): Offer | null =>
  points > 0 && diceLeft > 0 ? { from, points, diceLeft } : null;

export function bankTurn(position: TenThousandPosition, points: number, diceLeft: number, before: Events) {
  const { seat, rules } = position;
  const banked = bank(position, points);
  const closes = position.closer === null && itemAt(banked.scores, seat) >= rules.target;
  const events = [...before];
  if (!isOnBoard(position, seat)) events.push({ type: "onBoard", seat });
  if (closes) events.push({ type: "lastTurns", seat });
  return endTurn(closes ? { ...banked, closer: seat } : banked, offerAfter(seat, points, diceLeft), events);
}
