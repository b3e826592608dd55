import type { ScoreUnit } from "@dice-night/engine";

export interface OptionWords {
  readonly label: string;
  /** What it does, and in which variant. */
  readonly about: string;
  readonly values?: Readonly<Record<string, string>>;
}

export interface Named {
  readonly name: string;
  readonly summary: string;
}

/** A term, and what it means. */
export type Definition = readonly [term: string, meaning: string];

/** What every game must say of itself. */
export interface GameWords {
  readonly name: string;
  readonly tagline: string;
  /** In the order in which they are offered. */
  readonly presets: Readonly<Record<string, Named>>;
  readonly options: Readonly<Record<string, OptionWords>>;
}

/** Whom a sentence is about. */
export interface Who {
  readonly name: string;
  /** The reader, who is then spoken to rather than named. */
  readonly mine?: boolean | undefined;
}

/** A sentence, in the parts before, within and after its stress. */
export type Stressed = readonly [before: string, stressed: string, after?: string];

/** What deserves a shout. */
export interface Moment {
  readonly title: string;
  readonly detail: string;
}

/** A score or a margin. `digits` are those of a time. */
export interface Score {
  readonly value: number;
  readonly unit: ScoreUnit;
  readonly digits?: number | undefined;
}

/** What a choice gave away. A `winChance` is from 0 to 1. */
export interface Cost {
  readonly amount: number;
  readonly unit: "points" | "throws" | "winChance";
}
