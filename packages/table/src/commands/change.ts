import type { ServerMessage } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import type { Said, Silenced } from "../audience/chat.ts";
import type { Vote } from "../audience/poll.ts";
import type { TableData } from "../data/document.ts";
import type { DeviceId } from "../data/identity.ts";
import type { Play } from "../game/match.ts";
import type { Edit } from "../journal/ledger.ts";
import type { Stamp } from "../situation.ts";

/** Something to be done beside the table's own write. */
export type Effect =
  | { readonly kind: "send"; readonly to: Iterable<Connection>; readonly message: ServerMessage }
  | { readonly kind: "sendHistory"; readonly to: Connection; readonly from: number; readonly limit: number }
  | { readonly kind: "follow"; readonly follower: Connection; readonly wantsRanking: boolean }
  | { readonly kind: "look"; readonly connection: Connection; readonly on: boolean }
  | ({ readonly kind: "chat" } & Said)
  | ({ readonly kind: "silence" } & Silenced)
  | { readonly kind: "vote"; readonly device: DeviceId; readonly vote: Vote }
  /** What a device is called from now on while it has no seat. */
  | { readonly kind: "name"; readonly device: DeviceId; readonly name: string }
  /** Bots move at once, until only people are to move. */
  | { readonly kind: "hurry" }
  /** Takes the forgotten players' names out of the table's earlier games. */
  | { readonly kind: "eraseNames" }
  | { readonly kind: "stamp"; readonly stamp: Stamp };

/** What a command or a duty wants done: an edit, and with it either a move in the same write, or effects after it. */
export type Change =
  | { readonly edit?: Edit; readonly play: Play; readonly effects?: never }
  | { readonly edit?: Edit; readonly play?: never; readonly effects?: readonly Effect[] };

export const editing = (edit: (data: TableData) => void, ...effects: Effect[]) =>
  ({ edit: ({ data }) => edit(data), effects }) satisfies Change;

export const causing = (...effects: Effect[]): Change => ({ effects });
