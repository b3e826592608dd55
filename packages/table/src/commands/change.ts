import type { Intent, RecordedMove } from "@dice-night/engine";
import type { ServerMessage, Speaker } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import type { TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import type { StoredGame } from "../game/stored-game.ts";

/** What an edit works on: a copy of the table's data, and the latest game, which it may replace. */
export interface Draft {
  readonly data: TableData;
  game: StoredGame | undefined;
}

export interface Play extends Pick<RecordedMove, "by" | "playedAs"> {
  readonly intent: Intent;
}

/** A watcher's say on the next move, or their pick of the next game's winner. */
export type Vote = { readonly n: number; readonly choice: string } | { readonly backs: PlayerId };

/** What a command or a duty wants done. Only the table carries it out, and all that follows from it. */
export interface Change {
  /** These two are stored in one write, before anything else happens. */
  readonly edit?: (draft: Draft) => void;
  readonly play?: Play;
  /** For the sender alone. */
  readonly reply?: ServerMessage;
  /** For those who follow, or those of them that `to` picks. */
  readonly say?: ServerMessage & { readonly to?: (connection: Connection) => boolean };
  readonly chat?: { readonly speaker: Speaker; readonly text: string };
  readonly vote?: Vote;
  /** The device whose chat lines go. */
  readonly silences?: DeviceId;
  /** What the sender's device is called from now on while it has no seat. */
  readonly deviceName?: string;
  /** Bots move at once, until only people are to move. */
  readonly hurry?: true;
  /** Notes the time under this key, for what must not be repeated at once. */
  readonly stamp?: string;
}

export const editing = (edit: (data: TableData) => void): Change => ({ edit: ({ data }) => edit(data) });
