import { DICE_IN_HAND, handSize, type TenThousandPosition, tenThousand } from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import type { GameInfo } from "../kit/game-info.ts";

const FOR_SIX_DICE = ["threePairs", "twoTriples"];

export const tenThousandInfo: GameInfo<TenThousandPosition> = {
  game: tenThousand,
  words: () => text.tenThousandRules,
  explainOdds: ({ expectedTurn }) => text.tenThousandRules.odds(Number(expectedTurn)),
  variants: () => [],
  houseRules: (rules) =>
    Object.keys(text.tenThousandRules.options).map((name) => ({
      name,
      matters: handSize(rules) > DICE_IN_HAND || !FOR_SIX_DICE.includes(name),
    })),
};
