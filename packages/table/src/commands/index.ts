import type { CheckedMessages, ClientMessageType } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import type { ShownSituation } from "../situation.ts";
import type { Change } from "./change.ts";
import type { Commands } from "./command.ts";
import { hostCommands } from "./host.ts";
import { playCommands } from "./play.ts";
import { seatCommands } from "./seats.ts";
import { talkCommands } from "./talk.ts";

/** The other messages only ask, and the table answers them itself. */
export type CommandType = Exclude<ClientMessageType, "follow" | "ping" | "history">;

const COMMANDS: Commands<CommandType> = { ...playCommands, ...seatCommands, ...hostCommands, ...talkCommands };

export function changeFor<Type extends CommandType>(
  table: ShownSituation,
  sender: Connection,
  type: Type,
  message: CheckedMessages[Type],
): Change {
  const change = COMMANDS[type](table, sender, message);
  if (!(type in hostCommands)) return change;
  return {
    ...change,
    edit(draft) {
      // Whatever a host does answers a request to start: they are evidently there.
      draft.data.startAskedBy = null;
      change.edit?.(draft);
    },
  };
}
