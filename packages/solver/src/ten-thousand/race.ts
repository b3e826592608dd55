import { sum } from "@dice-night/engine";

// Fitted to the lost turns near the target in 4,000 games between two experts under the default rules.
const SPREAD_AT_TARGET = 600;
const DISTANCE_THAT_DOUBLES_VARIANCE = 2000;
const WORTH_OF_NEXT_TURN = 150;

/** No lead counts for more, so that a lost turn always costs something and a runaway leader ends the game. */
const SAFEST_LEAD = 5000;

/** An estimate of the chance to win for a player whose turn has ended with nobody at the target. */
export function chanceInRace(target: number, own: number, others: readonly number[]): number {
  const distance = target - Math.max(own, ...others);
  const spread = SPREAD_AT_TARGET * Math.sqrt(1 + distance / DISTANCE_THAT_DOUBLES_VARIANCE);
  const oddsAgainst = others.map((theirs) => {
    const lead = Math.min(own - theirs, SAFEST_LEAD);
    return Math.exp((WORTH_OF_NEXT_TURN - lead) / spread);
  });
  return 1 / (1 + sum(oddsAgainst));
}
