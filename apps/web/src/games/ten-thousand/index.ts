import {
  DICE_IN_HAND,
  handSize,
  type TenThousandEvent,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import type { GameUi } from "../game-ui.ts";
import { Emblem, Guide } from "./guide.tsx";
import { placesOf } from "./picking.ts";
import { cue, describe, narrate, progress, readSeat, scoreTable } from "./story.ts";
import { TenThousandTable } from "./table.tsx";

const FOR_SIX_DICE = ["threePairs", "twoTriples"];

export const tenThousandUi: GameUi<TenThousandPosition, TenThousandIntent, TenThousandEvent> = {
  game: tenThousand,
  words: () => text.tenThousandRules,
  Emblem,
  Table: TenThousandTable,
  Guide,
  variants: () => [],
  houseRules: (rules) =>
    Object.keys(text.tenThousandRules.options).map((name) => ({
      name,
      matters: handSize(rules) > DICE_IN_HAND || !FOR_SIX_DICE.includes(name),
    })),
  explain: (rules) => text.tenThousandRules.explain(rules),
  progress,
  scoreTable,
  narrate,
  cue,
  readSeat,
  describe,
  marksOf: (intent, { stage }) =>
    intent.type === "keep" && stage.kind === "rolled" ? placesOf(stage.dice, intent.faces) : [],
};
