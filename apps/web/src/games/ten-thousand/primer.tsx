import { handSize, type TenThousandRules } from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import { UNROLLED } from "../../ui/dice/unrolled.ts";
import type { Primer } from "../kit/primer.tsx";

export const tenThousandPrimer: Primer<TenThousandRules> = {
  turn: (rules) => [
    { picture: <DiceRow dice={[1, 5]} />, words: text.primer.tenThousand.roll(handSize(rules)) },
    { picture: <DiceRow dice={[UNROLLED, UNROLLED]} />, words: text.primer.tenThousand.risk },
  ],
  goal: ({ target }) => [text.primer.tenThousand.race(target), text.primer.tenThousand.wins],
};
