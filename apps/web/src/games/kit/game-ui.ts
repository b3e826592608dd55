import type { Game, GameEvent, Intent, Position, RecordedStep, Seat } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import type { Scene } from "../../show/scene.ts";
import type { SoundName } from "../../show/sound.ts";
import type { Moment, Who } from "../../text/game-words.ts";
import type { Deadline, TaggedPlayer } from "../../ui/players/player-tag.tsx";
import type { GameInfo } from "./game-info.ts";

export interface Contestant extends TaggedPlayer {
  readonly deadline?: Deadline;
}

/** By seat. */
export type Players = readonly Contestant[];

/** How a person at this device takes part. */
export interface Controls<I extends Intent = Intent> {
  /** The seat whose moves the device makes now, or will make next. */
  readonly seat: Seat;
  /** Empty while the seat has to wait. */
  readonly legal: readonly I[];
  /** What the main button says while there is nothing to do. */
  readonly waitingLabel: string;
  readonly waitingDetail: string | undefined;
  /** A pick that completes the roll needs no confirming. */
  readonly closesAtOnce: boolean;
  /** Says whose turn it is, on a device that several people share. */
  readonly turnLabel: string | undefined;
  /** A newcomer's first turns get a line more. */
  readonly isLearning: boolean;
  /** The seat's player gets help with the sums. */
  readonly isAssisted: boolean;
  /** The best move is to be found, so neither warnings nor stakes may point to it. */
  readonly isPuzzle?: boolean;
  play(intent: I): void;
  pick(marks: readonly number[]): void;
  /** Points at something for the partner. */
  hint(marks: readonly number[]): void;
}

/** Play, the TV and the replay all draw a game from these. */
export interface TableProps<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent> {
  readonly scene: Scene<P, I, E>;
  readonly players: Players;
  /** Each mover's unconfirmed pick. */
  readonly picks: ReadonlyMap<Seat, readonly number[]>;
  /** What partners point at, by the seat that points. */
  readonly hints?: ReadonlyMap<Seat, readonly number[]>;
  readonly controls?: Controls<I>;
  /** The best move, to be marked. */
  readonly advised?: I | undefined;
  /** The last move's, while it sinks in. */
  readonly moment?: Moment | undefined;
  /** What the watchers say, beside the player to move. */
  readonly tally?: ComponentChildren;
  /** Just above the buttons. */
  readonly remarks?: ComponentChildren;
  /** Takes the place of the game's buttons. */
  readonly footer?: ComponentChildren;
  playMs(): number;
}

/** What a move means for the senses. */
export interface Cue {
  readonly sound?: SoundName;
  readonly moment?: Moment;
}

/** A score sheet: a column for each side, and a row for each round or turn. */
export interface ScoreTable {
  readonly rowHeading: string;
  readonly rows: readonly (readonly string[])[];
  /** Where these are ahead of the position's scores. */
  readonly totals?: readonly number[];
}

/** How someone alone ended a round. */
export interface Round {
  readonly score: number;
  /** The tiles that stayed open. */
  readonly left: readonly number[];
}

/** A choice that watchers have a say on. */
export interface Poll {
  readonly question: string;
  /** Each `choice` is a type of move, or one move's key. */
  readonly options: readonly { readonly choice: string; readonly label: string }[];
}

/** All that it takes to show one game being played. */
export interface GameUi<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent>
  extends GameInfo<P> {
  readonly game: Game<P, I, E>;
  Table(props: TableProps<P, I, E>): ComponentChildren;
  /** Where the game stands, in a few words. */
  progress(scene: Scene<P, I, E>): string;
  /** What wins the game. */
  goal(rules: P["rules"]): string;
  /** Who leads, once there is something to say. */
  lead(scene: Scene<P, I, E>, players: Players): string | undefined;
  scoreTable(scene: Scene<P, I, E>): ScoreTable;
  /** In a game that someone alone can play on a seed. */
  roundEndedBy?(step: RecordedStep<P, I, E>): Round | undefined;
  narrate(step: RecordedStep<P, I, E>, players: Players): string[];
  cue(step: RecordedStep<P, I, E>, players: Players): Cue;
  /** Where all play at once: whether a move concerns the others too. */
  isNews?(step: RecordedStep<P, I, E>): boolean;
  /** What a screen reader should say of a seat, besides its name and score. */
  readSeat(position: P, seat: Seat): string[];
  /** `isBrief` where the other moves stand beside it. */
  describe(intent: I, position: P, isBrief?: boolean): string;
  /** The pick that stands for a move. */
  marksOf(intent: I, position: P): number[];
  /** Nothing while the player to move has no choice. */
  poll(position: P, mover: Who): Poll | undefined;
  /** Answers each position with the sides' chances to win. */
  chancesWorker(): Worker;
}

/** A choice, for a small picture with the move played picked and the better one starred. */
export interface SnapshotProps<P extends Position = Position, I extends Intent = Intent> {
  readonly position: P;
  readonly played: I;
  readonly better: I;
}

export const isSameIntent = <I extends Intent>(game: Game<Position, I>, one?: I, other?: I): boolean =>
  one !== undefined && other !== undefined && one.seat === other.seat && game.key(one) === game.key(other);

export const isPlayedByBot = (player: Contestant | undefined): boolean =>
  player?.presence === "bot" || player?.presence === "standIn";
