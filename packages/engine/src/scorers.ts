import { dicenScorer } from "./dicen/scorer.ts";
import type { Game } from "./game.ts";
import type { Scorer } from "./sheet/scorer.ts";
import { tenThousandScorer } from "./ten-thousand/scorer.ts";

/** Apart from `games.ts`, so that a page without a sheet loads none of them. */
const SCORERS: Readonly<Record<string, Scorer>> = { dicen: dicenScorer, tenThousand: tenThousandScorer };

export function scorerOf({ id }: Game): Scorer {
  const scorer = SCORERS[id];
  if (!scorer) throw new RangeError(`The game "${id}" has no scorer`);
  return scorer;
}
