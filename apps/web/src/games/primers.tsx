import type { Rules } from "@dice-night/engine";
import { dicenPrimer } from "./dicen/primer.tsx";
import type { GameInfo } from "./kit/game-info.ts";
import { type Primer, ThreePictures } from "./kit/primer.tsx";
import { tenThousandPrimer } from "./ten-thousand/primer.tsx";

const PRIMERS: Readonly<Record<string, Primer>> = { dicen: dicenPrimer, tenThousand: tenThousandPrimer };

/** Enough of a game, under these rules, to begin it. */
export function GamePrimer({ info, rules }: { info: GameInfo; rules: Rules }) {
  const primer = PRIMERS[info.game.id];
  return primer ? <ThreePictures primer={primer} rules={rules} /> : null;
}
