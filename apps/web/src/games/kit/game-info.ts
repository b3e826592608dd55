import type { Game, OptionValue, Position } from "@dice-night/engine";
import type { OddsAnswer } from "@dice-night/protocol";
import type { GameWords, Named } from "../../text/game-words.ts";

export interface Variant extends Named {
  /** The heading that it stands under. */
  readonly group: string;
  readonly mark?: "default" | "notPrinted" | undefined;
  readonly on: boolean;
  /** What tapping it sets. */
  readonly toggle: readonly [option: string, value: OptionValue];
}

export interface HouseRule {
  /** The option's. */
  readonly name: string;
  /** Whether it has any effect under the other rules. */
  readonly matters: boolean;
  /** The name of the variant that it belongs to. */
  readonly goesWith?: string;
  /** Where these are not the option's own. */
  readonly values?: readonly OptionValue[];
  readonly usual?: OptionValue;
}

/** What it takes to name a game and to choose its rules. It is apart from `GameUi`, so that home loads no table. */
export interface GameInfo<P extends Position = Position> {
  readonly game: Game<P>;
  words(): GameWords;
  variants(rules: P["rules"]): Variant[];
  houseRules(rules: P["rules"]): HouseRule[];
  /** The solver's figures for a rule set, in a sentence. */
  explainOdds(odds: OddsAnswer): string;
  /** Its table can help a player with the sums. */
  readonly assists?: true;
  /** The same rules with everyone playing at once, where there are such. */
  allAtOnce?(rules: P["rules"]): P["rules"] | undefined;
}
