import { type Game, type Intent, intentByKey, type RecordedStep, type Seat } from "@dice-night/engine";
import type { Advice } from "@dice-night/protocol";
import type { Cost } from "../../../text/game-words.ts";
import { occasionOf } from "./counsel.ts";

/** The coach's word on a choice that has been made. */
export interface Hindsight {
  readonly step: RecordedStep;
  /** Nothing where the move was among the best. */
  readonly better: Intent | undefined;
  readonly cost: Cost;
}

/** On the last choice of these seats, which stands through forced moves and the others' turns. `heard` is by occasion. */
export function hindsightOf(
  game: Game,
  steps: readonly RecordedStep[],
  seats: readonly Seat[],
  heard: ReadonlyMap<string, Advice>,
): Hindsight | undefined {
  const index = steps.findLastIndex(
    ({ move, before }) => seats.includes(move.seat) && game.intents(before, move.seat).length > 1,
  );
  const step = steps[index];
  if (!step || step.move.by) return undefined;
  const { seat } = step.move;
  const advice = heard.get(
    occasionOf({ seat, n: steps.slice(0, index).filter(({ move }) => move.seat === seat).length }),
  );
  const played = advice?.choices.find(({ key }) => key === game.key(step.move));
  const best = advice?.choices.find((choice) => choice.best);
  if (!advice || !played || !best) return undefined;
  return {
    step,
    better: played.best ? undefined : intentByKey(game, step.before, seat, best.key),
    cost: { amount: Math.abs(best.value - played.value), unit: advice.unit },
  };
}
