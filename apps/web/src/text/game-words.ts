import type { OddsAnswer } from "@dice-night/protocol";

export interface OptionWords {
  readonly label: string;
  readonly values?: Readonly<Record<string, string>>;
}

/** A term, and what it means. */
export type Definition = readonly [term: string, meaning: string];

/** What every game must say of itself. */
export interface GameWords {
  readonly name: string;
  readonly tagline: string;
  readonly options: Readonly<Record<string, OptionWords>>;
  /** The game's keys, and what each does. */
  readonly keys: readonly Definition[];
  /** The solver's figures for a rule set, in a sentence. */
  explainOdds(odds: OddsAnswer): string;
}
