import { type GameRecord, itemAt, replay } from "@dice-night/engine";
import { uiOf } from "../../../games/index.ts";
import type { Round } from "../../../games/kit/game-ui.ts";

export interface Played {
  readonly total: number;
  readonly rounds: readonly Round[];
}

/** How a game alone went, by its moves. */
export function playedIn(record: GameRecord): Played {
  const { steps, position } = replay(record);
  const ui = uiOf(record.game);
  return { total: itemAt(position.scores, 0), rounds: steps.flatMap((step) => ui.roundEndedBy?.(step) ?? []) };
}
