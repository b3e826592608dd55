import type { Position } from "../game.ts";
import type { OptionValue } from "../options.ts";
import type { SeatSet } from "../seats.ts";
import type { Entry } from "./sheet.ts";

/** An entry that has no place in the game, whatever it says. */
type Stray = "outOfTurn" | "afterTheEnd";

export type EntryCause =
  | Stray
  | "offStep"
  | "underOpening"
  | "underMinimum"
  | "mustRollOn"
  | "noOffer"
  | "noWinAtOnce"
  | "overTheTiles"
  | "noSuchTiles"
  | "secondDicen"
  | "tooFewThrows";

/** Why the rules cannot give an entry. */
export interface EntryFault {
  readonly cause: EntryCause;
  /** The figure that it runs up against. */
  readonly bound?: number;
  /** The house rule that would allow it. */
  readonly mend?: readonly [option: string, value: OptionValue] | undefined;
}

/** An entry, with the game around it. A position's `toMove` holds every seat whose entry may come next. */
export interface Line<P extends Position = Position> {
  readonly index: number;
  readonly entry: Entry;
  readonly before: P;
  readonly after: P;
  readonly fault: EntryFault | undefined;
}

/** How one game reads a sheet. Each ends a turn or round by the same code as the rolled game does. */
export interface Scorer<P extends Position = Position> {
  /** Of an entry that is due. */
  faultOf(position: P, entry: Entry): EntryFault | undefined;
  enter(position: P, entry: Entry, isFaulty: boolean): P;
  /** After an entry or a change of seats: goes on to the next entry that is due from those `present`. */
  settle(position: P, present: SeatSet, lines: readonly Line<P>[]): P;
}
