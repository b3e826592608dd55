import { clockwiseFrom, isOver, itemAt, range, seatsIn, sum } from "@dice-night/engine";
import {
  DICEN_PENALTY,
  type DicenPosition,
  type DicenRules,
  freshSide,
  isRace,
  playsAtOnce,
  roundScore,
  type Side,
  tileSum,
} from "@dice-night/engine/dicen";
import { intAt } from "../cells.ts";
import type { Forecaster } from "../solver.ts";
import { type Footing, footingOf, freshFooting, roundPlayer } from "./play-out.ts";
import { casualStyle } from "./styles.ts";

// A DICEN is counted as 10 off for its side rather than 10 on for all others, which leaves the order as it is. Sides then
// play their rounds apart, and a move calls for new play-outs of the mover's side alone.

/** Twice the most seats, so that no side's play-outs are dropped while it waits. */
const FOOTINGS_KEPT = 64;

/** More than a side takes in a round, and more than all sides do. */
const MOST_TURNS = 2 ** 16;
const NEVER = 2 ** 29;

/** A side that is still in a round. */
interface Runner {
  readonly side: number;
  readonly footing: Footing;
}

/** For each side, its total in each play-out. */
type Totals = Int32Array[];

const keyOf = ({ open, started, pending }: Footing): string => `${open} ${started} ${pending}`;

/** What a side has for certain. */
const totalSoFar = ({ rules, scores }: DicenPosition, side: Side): number =>
  itemAt(scores, itemAt(side.seats, 0)) + (isRace(rules) ? side.throws : roundScore(side));

/** The lowest total takes a play-out, and equals split it. */
function sharesOf(totals: Totals, playOuts: number): number[] {
  const lowest = itemAt(totals, 0).slice();
  const sharers = new Int32Array(playOuts);
  for (const side of totals) {
    for (let playOut = 0; playOut < playOuts; playOut++) {
      const lead = intAt(lowest, playOut) - intAt(side, playOut);
      if (lead >= 0) sharers[playOut] = lead > 0 ? 1 : intAt(sharers, playOut) + 1;
      if (lead > 0) lowest[playOut] = intAt(side, playOut);
    }
  }
  return totals.map((side) => {
    let wins = 0;
    for (let playOut = 0; playOut < playOuts; playOut++) {
      if (intAt(side, playOut) === intAt(lowest, playOut)) wins += 1 / intAt(sharers, playOut);
    }
    return wins / playOuts;
  });
}

function beaten(position: DicenPosition): boolean[] {
  const { rules, round, sides, winners } = position;
  if (isOver(position)) return sides.map(({ seats }) => !winners.includes(itemAt(seats, 0)));
  const [best, worst] = isRace(rules) ? [0, Infinity] : [-DICEN_PENALTY, tileSum(freshSide(rules))];
  const totalsIfAllEnd = (result: number) =>
    sides.map((side) => {
      const rounds = rules.rounds - round + Number(side.status === "in");
      return totalSoFar(position, side) + (rounds > 0 ? rounds * result : 0);
    });
  const toBeat = Math.min(...totalsIfAllEnd(worst));
  return totalsIfAllEnd(best).map((total) => total > toBeat);
}

export function dicenForecaster(rules: DicenRules, playOuts: number): Forecaster<DicenPosition> {
  const playRound = roundPlayer(rules, casualStyle(rules));
  const endsEarly = rules.dicenEndsRound && !isRace(rules);
  const inOrder = rules.turns === "whole";
  const endings = new Map<string, { points: Int32Array; turns: Int32Array }>();
  const laterRounds = new Map<string, Totals>();

  /** How the round ends on each seed. */
  function endingsOf(footing: Footing) {
    const key = keyOf(footing);
    let found = endings.get(key);
    if (!found) {
      found = { points: new Int32Array(playOuts), turns: new Int32Array(playOuts) };
      for (let seed = 0; seed < playOuts; seed++) {
        const { points, turns } = playRound(footing, seed);
        found.points[seed] = points;
        found.turns[seed] = turns;
      }
    }
    endings.delete(key);
    endings.set(key, found);
    for (const old of [...endings.keys()].slice(0, -FOOTINGS_KEPT)) endings.delete(old);
    return found;
  }

  /** Adds the rest of a round to the totals. `runners` are in the order of their turns. */
  function addRound(totals: Totals, round: number, runners: readonly Runner[]): void {
    const runs = runners.map(({ side, footing }) => {
      // Each side goes through the seeds from a place of its own in each round, so that no two share their dice.
      const shift = Math.floor((playOuts * ((round - 1) * totals.length + side)) / (rules.rounds * totals.length));
      return { footing, shift, total: itemAt(totals, side), ...endingsOf(footing) };
    });
    // Turns are numbered in the order of play. Where a DICEN ends the round, the first one is its last turn.
    const lastTurns = new Int32Array(playOuts).fill(NEVER);
    const [perTurn, perPlace] = inOrder ? [1, MOST_TURNS] : [runs.length, 1];
    for (const [place, { shift, points, turns }] of endsEarly ? runs.entries() : []) {
      for (let playOut = 0; playOut < playOuts; playOut++) {
        const seed = (playOut + shift) % playOuts;
        const endsAt = place * perPlace + intAt(turns, seed) * perTurn;
        if (intAt(points, seed) === 0 && endsAt < intAt(lastTurns, playOut)) lastTurns[playOut] = endsAt;
      }
    }
    const countsThrows = isRace(rules);
    for (const [place, { footing, shift, total, points, turns }] of runs.entries()) {
      const thrown = Number(footing.pending !== undefined);
      for (let playOut = 0; playOut < playOuts; playOut++) {
        const seed = (playOut + shift) % playOuts;
        const mostTurns = Math.floor((intAt(lastTurns, playOut) - place * perPlace) / perTurn);
        const left = intAt(turns, seed) > mostTurns ? playRound(footing, seed, mostTurns).points : intAt(points, seed);
        total[playOut] = intAt(total, playOut) + (countsThrows ? intAt(turns, seed) - thrown : left || -DICEN_PENALTY);
      }
    }
  }

  /** What the rounds after this one add. */
  function totalsAfter(round: number, sideCount: number): Totals {
    const key = `${round} ${sideCount}`;
    let totals = laterRounds.get(key);
    if (!totals) {
      const isLast = round === rules.rounds;
      totals = isLast ? range(sideCount).map(() => new Int32Array(playOuts)) : totalsAfter(round + 1, sideCount);
      const runners = clockwiseFrom(round, sideCount).map((side) => ({ side, footing: freshFooting(rules) }));
      if (!isLast) addRound(totals, round + 1, runners);
      laterRounds.set(key, totals);
    }
    return totals.map((side) => side.slice());
  }

  function winShares(position: DicenPosition): number[] {
    const { round, sides, toMove } = position;
    const first = playsAtOnce(rules) ? round - 1 : itemAt(seatsIn(toMove), 0);
    const runners = clockwiseFrom(first, sides.length)
      .filter((side) => itemAt(sides, side).status === "in")
      .map((side) => ({ side, footing: footingOf(position, itemAt(sides, side)) }));
    const soFar = sides.map((side) => totalSoFar(position, side));
    const totals = totalsAfter(round, sides.length);
    for (const [side, total] of totals.entries()) {
      const certain = itemAt(soFar, side);
      for (let playOut = 0; playOut < playOuts; playOut++) total[playOut] = intAt(total, playOut) + certain;
    }
    addRound(totals, round, runners);
    const shares = sharesOf(totals, playOuts);
    if (endsEarly) return shares;

    // Sides that stand alike have the same chance, whichever of them the play-outs happened to favour.
    const footings = new Map(runners.map(({ side, footing }) => [side, keyOf(footing)]));
    const standings = soFar.map((total, side) => `${total} ${footings.get(side)}`);
    return standings.map((own) => {
      const alike = shares.filter((_share, side) => standings[side] === own);
      return sum(alike) / alike.length;
    });
  }

  return { winShares, beaten };
}
