import { type Dice, FACES, sum } from "@dice-night/engine";
import type { DicenRules } from "@dice-night/engine/dicen";

export type DiceCount = 1 | 2;

/** Chances are counted in 36ths, for one die too, so that a sure thing is exactly sure. */
export const ALL_WAYS = FACES.length ** 2;

/** One roll that stands for all those that close the same tiles. */
export interface Roll {
  /** Doubles, where any of them are. */
  readonly dice: Dice;
  readonly ways: number;
  /** How many of the ways are doubles, which alone can rescue. */
  readonly doubles: number;
}

function pairsGroupedBy(likeness: (dice: Dice) => string): Roll[] {
  const groups = new Map<string, Roll>();
  for (const dice of FACES.flatMap((first) => FACES.map((second) => [first, second]))) {
    const key = likeness(dice);
    const group = groups.get(key) ?? { dice, ways: 0, doubles: 0 };
    groups.set(key, { ...group, ways: group.ways + 1, ...(dice[0] === dice[1] && { dice, doubles: 1 }) });
  }
  return [...groups.values()];
}

const ONE_DIE = FACES.map((face): Roll => ({ dice: [face], ways: ALL_WAYS / FACES.length, doubles: 0 }));
const BY_FACES = pairsGroupedBy((dice) => [...dice].sort().join());
const BY_TOTAL = pairsGroupedBy((dice) => `${sum(dice)}`);

/** Only Lucky looks at the faces; elsewhere a roll closes by its total. */
export function rollsOf(rules: DicenRules, count: DiceCount): readonly Roll[] {
  if (count === 1) return ONE_DIE;
  return rules.lucky ? BY_FACES : BY_TOTAL;
}

/** The cost of a roll that closes nothing, times its ways. A rescue may be declined. */
export const whenStuck = (ways: number, doubles: number, rescued: number, out: number): number =>
  ways * out + (rescued < out ? doubles * (rescued - out) : 0);
