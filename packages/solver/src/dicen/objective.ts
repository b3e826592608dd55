import { DICEN_PENALTY, type DicenRules, isRace } from "@dice-night/engine/dicen";

/** What a side's round costs. Best play makes its mean as low as can be. */
export interface Objective {
  readonly perThrow: number;
  /** For each point left open on going out. */
  readonly perOpenPoint: number;
  readonly cleared: number;
}

export const FEWEST_POINTS: Objective = { perThrow: 0, perOpenPoint: 1, cleared: 0 };

export const FEWEST_THROWS: Objective = { perThrow: 1, perOpenPoint: 0, cleared: 0 };

/** Its value is the chance of a DICEN, negated. */
export const MOST_DICENS: Objective = { perThrow: 0, perOpenPoint: 0, cleared: -1 };

/** A side's score less the mean of the others', each of whom pays for its DICEN. */
const AGAINST_THE_TABLE: Objective = { ...FEWEST_POINTS, cleared: -DICEN_PENALTY };

export function objectiveOf(rules: DicenRules, seatCount: number): Objective {
  if (isRace(rules)) return FEWEST_THROWS;
  return seatCount > 1 ? AGAINST_THE_TABLE : FEWEST_POINTS;
}
