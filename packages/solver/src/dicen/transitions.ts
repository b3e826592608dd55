import { type Dice, itemAt } from "@dice-night/engine";
import {
  type DicenRules,
  freshSide,
  isWithin,
  mayRollOneDie,
  outcomeOf,
  type TileSet,
  tileSum,
} from "@dice-night/engine/dicen";
import { intAt, valueAt } from "../cells.ts";
import { UNWATCHED } from "../progress.ts";
import { rollsOf } from "./rolls.ts";
import { listStates, statesOf } from "./states.ts";

export const CLOSE = 0;
const RESCUE = 1;
const OUT = 2;
export const WASTED = 3;

const KINDS = { close: CLOSE, rescue: RESCUE, out: OUT, wasted: WASTED };

/** The engine's answer to every roll in every state of one player's tiles. A cell is `state * ways.length + roll`. */
export type Transitions = ReturnType<typeof transitionsOf>;

/** Outside Lucky, a roll closes what it would on a fresh side, as far as that is open: sifting those beats asking. */
function candidatesFor(rules: DicenRules, dice: Dice): Int32Array {
  const outcome = outcomeOf(rules, freshSide(rules), true, dice);
  return Int32Array.from(outcome.kind === "close" && !rules.lucky ? outcome.choices : []);
}

export function transitionsOf(rules: DicenRules, onProgress = UNWATCHED) {
  const states = listStates(rules);
  const { indexOf } = statesOf(rules);
  const twoDice = rollsOf(rules, 2);
  const rolls = [...twoDice, ...rollsOf(rules, 1)];
  const kinds = new Int32Array(states.length * rolls.length).fill(OUT);
  const starts = new Int32Array(kinds.length + 1);
  const lastCellTo = new Int32Array(states.length).fill(-1);
  let targets = new Int32Array(kinds.length);
  let length = 0;

  function addTarget(cell: number, left: TileSet) {
    const target = indexOf(left);
    if (lastCellTo[target] === cell) return;
    lastCellTo[target] = cell;
    if (length === targets.length) {
      const roomier = new Int32Array(2 * length);
      roomier.set(targets);
      targets = roomier;
    }
    targets[length++] = target;
  }

  function fill(cell: number, open: TileSet, dice: Dice, candidates: Int32Array) {
    const start = length;
    for (let candidate = 0; candidate < candidates.length; candidate++) {
      const tiles = intAt(candidates, candidate);
      if (isWithin(tiles, open)) addTarget(cell, open ^ tiles);
    }
    if (length > start) {
      kinds[cell] = CLOSE;
      return;
    }
    const outcome = outcomeOf(rules, open, true, dice);
    kinds[cell] = KINDS[outcome.kind];
    if (outcome.kind === "close" || outcome.kind === "rescue") {
      for (const tiles of outcome.choices) addTarget(cell, open ^ tiles);
    }
  }

  const candidates = rolls.map(({ dice }) => candidatesFor(rules, dice));
  states.forEach((open, state) => {
    const thrown = mayRollOneDie(rules, open) ? rolls.length : twoDice.length;
    for (let roll = 0, cell = state * rolls.length; roll < rolls.length; roll++, cell++) {
      if (roll < thrown) fill(cell, open, itemAt(rolls, roll).dice, itemAt(candidates, roll));
      starts[cell + 1] = length;
    }
    onProgress(state / states.length);
  });
  return {
    states,
    /** Per state. */
    openPoints: Int32Array.from(states, tileSum),
    /** Per roll: first those of two dice, then from `firstOfOneDie` on those of one. */
    ways: Int32Array.from(rolls, ({ ways }) => ways),
    doubles: Int32Array.from(rolls, ({ doubles }) => doubles),
    firstOfOneDie: twoDice.length,
    /** Per cell. */
    kinds,
    /** A cell's choices lead to the `targets` from its start up to the next cell's. */
    starts,
    targets,
    /** Reopening leads back to higher states, so that one ascending sweep does not settle the values. */
    hasLoops: kinds.includes(RESCUE),
  };
}

/** The lowest value among a cell's choices, where target `t` has its value at `offset + t * stride`. */
export function lowestChoice(
  transitions: Transitions,
  cell: number,
  values: Float64Array,
  offset: number,
  stride: number,
) {
  const { starts, targets } = transitions;
  let lowest = Infinity;
  // The engine lists high tiles last, and they are mostly best: begun there, the comparison is easy to predict.
  for (let choice = intAt(starts, cell + 1) - 1, first = intAt(starts, cell); choice >= first; choice--) {
    const value = valueAt(values, offset + intAt(targets, choice) * stride);
    if (value < lowest) lowest = value;
  }
  return lowest;
}
