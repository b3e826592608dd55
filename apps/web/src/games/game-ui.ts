import type { Game, GameEvent, Intent, OptionValue, Position, RecordedStep, Seat } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import type { Scene } from "../show/scene.ts";
import type { SoundName } from "../show/sound.ts";
import type { GameWords, Named } from "../text/game-words.ts";
import type { TaggedPlayer, Turn } from "../ui/player-tag.tsx";

export type Names = readonly string[];

export interface Contestant extends TaggedPlayer {
  readonly turn?: Turn;
}

/** How a person at this device takes part. */
export interface Controls<I extends Intent = Intent> {
  /** The seat whose moves the device makes now, or will make next. */
  readonly seat: Seat;
  /** Empty while the seat has to wait. */
  readonly legal: readonly I[];
  /** The move that is on its way to the table. */
  readonly sent: I | undefined;
  /** What the main button says while there is nothing to do. */
  readonly waitingLabel: string;
  readonly waitingDetail: string | undefined;
  /** A pick that completes the roll needs no confirming. */
  readonly closesAtOnce: boolean;
  /** Says whose turn it is, on a device that several people share. */
  readonly turnLabel: string | undefined;
  readonly isLearning: boolean;
  play(intent: I): void;
  pick(marks: readonly number[]): void;
  /** Points at something for the partner. */
  hint(marks: readonly number[]): void;
}

/** Play, the TV and the replay all draw a game from these. */
export interface TableProps<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent> {
  readonly scene: Scene<P, I, E>;
  readonly players: readonly Contestant[];
  /** Each mover's unconfirmed pick. */
  readonly picks: ReadonlyMap<Seat, readonly number[]>;
  /** What partners point at, by the seat that points. */
  readonly hints?: ReadonlyMap<Seat, readonly number[]>;
  readonly controls?: Controls<I>;
  readonly coach?: ComponentChildren;
  /** Takes the place of the game's buttons. */
  readonly footer?: ComponentChildren;
  playMs(): number;
}

/** What a move means for the senses. */
export interface Cue {
  readonly sound?: SoundName;
  readonly moment?: { readonly title: string; readonly detail: string };
}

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

/** A score sheet: a column for each side, and a row for each round or turn. */
export interface ScoreTable {
  readonly rowHeading: string;
  readonly rows: readonly (readonly string[])[];
}

/** All that the page knows of one game. */
export interface GameUi<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent> {
  readonly game: Game<P, I, E>;
  words(): GameWords;
  Emblem(): ComponentChildren;
  Table(props: TableProps<P, I, E>): ComponentChildren;
  /** How to play, in pictures. */
  Guide(props: { rules: P["rules"] }): ComponentChildren;
  variants(rules: P["rules"]): Variant[];
  houseRules(rules: P["rules"]): HouseRule[];
  /** The same rules with everyone playing at once, where there are such. */
  allAtOnce?(rules: P["rules"]): P["rules"] | undefined;
  /** The rules of a table, in plain words. */
  explain(rules: P["rules"]): string[];
  /** Where the game stands, in a few words. */
  progress(scene: Scene<P, I, E>): string;
  scoreTable(scene: Scene<P, I, E>): ScoreTable;
  narrate(step: RecordedStep<P, I, E>, names: Names): string[];
  cue(step: RecordedStep<P, I, E>, names: Names): Cue;
  /** Where all play at once: whether a move concerns the others too. */
  isNews?(step: RecordedStep<P, I, E>): boolean;
  /** What a screen reader should say of a seat, besides its name and score. */
  readSeat(position: P, seat: Seat): string[];
  describe(intent: I, position: P): string;
  /** The pick that stands for a move. */
  marksOf(intent: I, position: P): number[];
}

export const isPlayedByBot = (player: Contestant | undefined): boolean =>
  player?.presence === "bot" || player?.presence === "standIn";
