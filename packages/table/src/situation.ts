import type { Settings, TableView } from "@dice-night/protocol";
import type { Attendance } from "./audience/attendance.ts";
import type { Player, TableData } from "./data/document.ts";
import type { Match } from "./game/match.ts";
import type { Services } from "./ports.ts";

/** What a table notes the time of. `hostAwaited` is since when the host has been silent to someone who is ready. */
export type Stamp = "startAsked" | "hostAwaited" | `${"nudge" | "remove"} ${number}`;

/** A table at one moment, to be read and not changed. */
export interface Situation {
  readonly code: string;
  readonly data: TableData;
  readonly settings: Settings;
  readonly seats: readonly (Player | null)[];
  /** The latest game, and the same while it is in play. */
  readonly match: Match | null;
  readonly running: Match | null;
  /** What everyone has last been shown. */
  readonly view: TableView;
  readonly attendance: Attendance;
  readonly services: Services;
  /** How long ago this stamp was left; infinite where it never was. */
  since(stamp: Stamp): number;
}
