import type { Game } from "../game.ts";
import { readOptions } from "../options.ts";
import { applyTenThousand, startTenThousand } from "./apply.ts";
import type { TenThousandEvent } from "./events.ts";
import {
  diceNeededInTenThousand,
  type TenThousandIntent,
  tenThousandIntentShape,
  tenThousandIntents,
  tenThousandKey,
  whyIllegalInTenThousand,
} from "./intents.ts";
import type { TenThousandPosition } from "./position.ts";
import { TEN_THOUSAND_OPTIONS, TEN_THOUSAND_PRESETS } from "./rules.ts";

export const tenThousand: Game<TenThousandPosition, TenThousandIntent, TenThousandEvent> = {
  id: "tenThousand",
  name: "Dice 10,000",
  options: TEN_THOUSAND_OPTIONS,
  presets: TEN_THOUSAND_PRESETS,
  intentShape: tenThousandIntentShape,
  readRules: (chosen) => readOptions(TEN_THOUSAND_OPTIONS, chosen),
  setup: () => ({ minSeats: 2, maxSeats: 8, teams: [], unit: "points", lowestWins: false, atOnce: false }),
  start: startTenThousand,
  intents: tenThousandIntents,
  key: tenThousandKey,
  whyIllegal: whyIllegalInTenThousand,
  diceNeeded: diceNeededInTenThousand,
  apply: applyTenThousand,
  isRollingOff: ({ stage }) => stage.kind === "rollOff",
};

export * from "./chances.ts";
export * from "./position.ts";
export * from "./rules.ts";
export * from "./scoring.ts";
export * from "./stakes.ts";
export type { TenThousandEvent, TenThousandIntent };
