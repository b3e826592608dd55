import { type Dice, FACES } from "../dice.ts";
import { itemAt, sum } from "../lists.ts";
import type { Seat } from "../seats.ts";
import { type DicenPosition, openTiles, roundScore, sideOf } from "./position.ts";
import { mayRollOneDie, outcomeOf } from "./roll.ts";
import { DICEN_PENALTY, isRace } from "./rules.ts";
import { HIGHEST_TOTAL, tileSum } from "./tiles.ts";

/** More than any race scores, so that whoever has cleared ranks ahead of all who have not. */
export const NOT_CLEARED = 1e12;

/** To lead is to be strictly ahead of every other side as they stand. `wins`: doing it wins the game for certain. */
export type DicenStakes =
  | { readonly kind: "leads"; readonly by: number }
  | { readonly kind: "behind"; readonly by: number; readonly leader: Seat }
  /** Shares the best total. */
  | { readonly kind: "level"; readonly with: Seat }
  /** Leads with at most `left` points open. */
  | { readonly kind: "getTo"; readonly left: number; readonly wins: boolean }
  | { readonly kind: "needsDicen"; readonly wins: boolean }
  /** Leads by clearing in at most `result` throws or milliseconds, counting those already spent this round. */
  | { readonly kind: "clearIn"; readonly result: number; readonly wins: boolean }
  /** Alone: any roll of this total closes everything. */
  | { readonly kind: "canShut"; readonly total: number };

/** Each seat's total if the round ended now. In a race, `NOT_CLEARED` and the open points until its side has cleared. */
export function totalsAsTheyStand(position: DicenPosition): number[] {
  return position.scores.map((score, seat) => {
    if (position.toMove === 0) return score;
    const side = sideOf(position, seat);
    if (side.status !== "in") return score + roundScore(side);
    const open = tileSum(openTiles(position, seat));
    return open + (isRace(position.rules) ? NOT_CLEARED : score + roundScore(side));
  });
}

function canShut(position: DicenPosition, seat: Seat): DicenStakes | undefined {
  const { rules } = position;
  const { pending, started } = sideOf(position, seat);
  const open = openTiles(position, seat);
  const total = tileSum(open);
  const rolls: Dice[] = FACES.filter((die) => FACES.some((other) => die + other === total)).map((die) => [
    die,
    total - die,
  ]);
  if (total <= FACES.length && mayRollOneDie(rules, open)) rolls.push([total]);
  const shuts = (dice: Dice) => {
    const outcome = outcomeOf(rules, open, started, dice);
    return outcome.kind === "close" && outcome.choices.includes(open);
  };
  return !pending && rolls.length > 0 && rolls.every(shuts) ? { kind: "canShut", total } : undefined;
}

/** The least that a race's round can still come to. A position has no clock, so time is bounded only by zero. */
function leastResult(position: DicenPosition, seat: Seat): number {
  if (position.rules.goal !== "goGo") return 0;
  const { throws, pending } = sideOf(position, seat);
  const afterThisRoll = tileSum(openTiles(position, seat)) - sum(pending?.dice ?? []);
  return throws + Math.ceil(Math.max(0, afterThisRoll) / HIGHEST_TOTAL);
}

/** What a seat's side is playing for just now, where there is something to say. */
export function dicenStakes(position: DicenPosition, seat: Seat): DicenStakes | undefined {
  const { rules, round, sides, scores, toMove } = position;
  if (toMove === 0 || (round === 1 && sides.every(({ throws }) => throws === 0))) return undefined;
  if (sides.length === 1) return canShut(position, seat);

  const side = sideOf(position, seat);
  const totals = totalsAsTheyStand(position);
  const rivals = sides.filter((other) => other !== side);
  const leader = rivals
    .map(({ seats }) => itemAt(seats, 0))
    .reduce((first, other) => (itemAt(totals, other) < itemAt(totals, first) ? other : first));
  const [own, best] = [itemAt(totals, seat), itemAt(totals, leader)];
  if (best >= NOT_CLEARED) return undefined;
  if (own < best) return { kind: "leads", by: best - own };

  if (side.status === "in") {
    const finished = rivals.filter(({ status }) => status !== "in").length;
    const isLastRound = round === rules.rounds;
    const wins = isLastRound && finished === rivals.length;
    const most = best - 1 - itemAt(scores, seat) - side.penalty;
    if (isRace(rules)) return most >= leastResult(position, seat) ? { kind: "clearIn", result: most, wins } : undefined;
    // A target that still moves says less than the gap.
    if (finished > 0) {
      if (most > 0) return { kind: "getTo", left: most, wins };
      if (most + DICEN_PENALTY >= 0) return { kind: "needsDicen", wins };
    }
  }
  return own === best ? { kind: "level", with: leader } : { kind: "behind", by: own - best, leader };
}
