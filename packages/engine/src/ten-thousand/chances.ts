import { type Dice, FACES } from "../dice.ts";
import { ascending, sum } from "../lists.ts";
import type { TenThousandRules } from "./rules.ts";
import { combinations } from "./scoring.ts";

export interface DistinctRoll {
  /** Ascending. */
  readonly dice: Dice;
  /** In how many of the `6 ** count` orders it falls. */
  readonly ways: number;
}

export function distinctRolls(count: number): DistinctRoll[] {
  if (count === 0) return [{ dice: [], ways: 1 }];
  const rolls = new Map<string, DistinctRoll>();
  for (const fewer of distinctRolls(count - 1)) {
    for (const face of FACES) {
      const dice = [...fewer.dice, face].sort(ascending);
      const key = dice.join("");
      rolls.set(key, { dice, ways: fewer.ways + (rolls.get(key)?.ways ?? 0) });
    }
  }
  return [...rolls.values()];
}

/** The chance that `count` dice score nothing. */
export function bustChance(rules: TenThousandRules, count: number): number {
  const busts = distinctRolls(count).filter(({ dice }) => combinations(rules, dice).length === 0);
  return sum(busts.map(({ ways }) => ways)) / 6 ** count;
}
