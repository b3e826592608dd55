import type { Intent, Position, Seat } from "@dice-night/engine";
import type { Entry, Tally } from "@dice-night/engine/sheet";
import type { ComponentChildren } from "preact";
import type { GameInfo } from "../game-info.ts";
import type { Players } from "../game-ui.ts";
import type { NamedSide } from "../sides.ts";

/** What has been tapped towards an entry. Every field is optional, since each draft begins empty. */
export interface EntryDraft {
  /** Whose entry it is, where several are due. */
  readonly seat?: Seat | undefined;
}

export interface PanelProps<P extends Position = Position, D extends EntryDraft = EntryDraft> {
  /** Before the entry. */
  readonly position: P;
  readonly players: Players;
  readonly side: NamedSide;
  /** All whose entry may come now, `side` among them. */
  readonly due: readonly NamedSide[];
  /** In a correction: the heading that says so. */
  readonly correcting: string | undefined;
  readonly draft: D;
  setDraft(draft: D): void;
  /** The draft is empty afterwards, and after an undo, unless it is given here. */
  write(entry: Entry, drafts?: { readonly next?: D; readonly back?: D }): void;
  askExpert(position: P, signal: AbortSignal): Promise<Intent>;
}

/** A figure on the paper, in the column of `seat`'s side. */
export interface Mark {
  readonly seat: Seat;
  readonly row: number;
  readonly figure: string;
  /** Small, before or after the figure. */
  readonly lead?: string | undefined;
  readonly tail?: string | undefined;
  /** What a screen reader says instead. */
  readonly spoken?: string | undefined;
  /** Of the entry that it stands for, if any. */
  readonly index?: number;
}

/** What a game writes on the paper. */
export interface Writing {
  readonly marks: readonly Mark[];
  /** Per seat. */
  readonly totals: readonly number[];
  readonly leaders: readonly Seat[];
  /** Whose entry may come next, the likeliest first, and the row for it. */
  readonly due: readonly Seat[];
  readonly dueRow: number;
  /** The heading of a column that numbers the rows. */
  readonly rowHeading?: string;
}

/** All that it takes to keep one game's score. */
export interface PadUi<P extends Position = Position, D extends EntryDraft = EntryDraft> extends GameInfo<P> {
  /** Where the game stands, in a few words. */
  progress(position: P): string;
  /** A line for the whole table. */
  news(tally: Tally<P>, players: Players): string | undefined;
  writing(tally: Tally<P>): Writing;
  /** What a draft comes to so far. */
  pointsIn(position: P, draft: D): number;
  Panel(props: PanelProps<P, D>): ComponentChildren;
}
