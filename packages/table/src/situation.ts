import type { TableView } from "@dice-night/protocol";
import type { Attendance } from "./audience/attendance.ts";
import type { Player, TableData } from "./data/document.ts";
import type { Match } from "./game/match.ts";
import type { Services } from "./ports.ts";

/** A table at one moment, to be read and not changed. */
export interface Situation {
  readonly data: TableData;
  readonly seats: readonly (Player | null)[];
  /** The latest game, and the same while it is in play. */
  readonly match: Match | null;
  readonly running: Match | null;
  readonly attendance: Attendance;
  readonly services: Services;
  /** For how long ago a change left this stamp; infinite where none has. */
  since(stamp: string): number;
}

/** With the view that everyone has been shown of it. */
export interface ShownSituation extends Situation {
  readonly view: TableView;
}

export const isAttended = ({ seats, attendance }: Situation): boolean =>
  seats.some((player) => player && !player.left && attendance.isPresent(player.device));
