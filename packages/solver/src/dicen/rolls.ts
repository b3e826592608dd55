import { type Dice, FACES, sum } from "@dice-night/engine";
import type { DicenRules } from "@dice-night/engine/dicen";

export type DiceCount = 1 | 2;

/** One roll that stands for all those that the rules cannot tell from it. */
export interface Roll {
  readonly dice: Dice;
  readonly chance: number;
}

function grouped(rolls: readonly Dice[], likeness: (dice: Dice) => string): Roll[] {
  const groups = new Map<string, Roll>();
  for (const dice of rolls) {
    const key = likeness(dice);
    groups.set(key, { dice, chance: 1 / rolls.length + (groups.get(key)?.chance ?? 0) });
  }
  return [...groups.values()];
}

const PAIRS = FACES.flatMap((first) => FACES.map((second) => [first, second]));
const ONE_DIE = FACES.map((face): Roll => ({ dice: [face], chance: 1 / FACES.length }));
const BY_FACES = grouped(PAIRS, (dice) => dice.toSorted().join());
const BY_TOTAL = grouped(PAIRS, (dice) => `${sum(dice)} ${dice[0] === dice[1]}`);

/** Only Lucky looks at the faces; elsewhere a roll is its total and whether it is doubles. */
export function rollsOf(rules: DicenRules, count: DiceCount): readonly Roll[] {
  if (count === 1) return ONE_DIE;
  return rules.lucky ? BY_FACES : BY_TOTAL;
}
