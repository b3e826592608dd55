import { type CheckedMessages, type ClientMessageType, hosts } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import type { ShownSituation } from "../situation.ts";
import type { Change } from "./change.ts";
import type { Commands } from "./command.ts";
import { hostCommands } from "./host.ts";
import { playCommands } from "./play.ts";
import { seatCommands } from "./seats.ts";
import { talkCommands } from "./talk.ts";

/** A `ping` is answered before it comes this far. */
export type CommandType = Exclude<ClientMessageType, "ping">;

const COMMANDS: Commands<CommandType> = { ...playCommands, ...seatCommands, ...hostCommands, ...talkCommands };

/** A page sends these by itself, so they do not show that anyone is looking. */
const UNPROMPTED: readonly CommandType[] = ["entropy", "follow", "history"];

export function changeFor<Type extends CommandType>(
  table: ShownSituation,
  sender: Connection,
  type: Type,
  message: CheckedMessages[Type],
  ref: string | undefined,
): Change {
  const change = COMMANDS[type](table, sender, message, ref);
  if (change.play || !hosts(table.view, sender.place) || UNPROMPTED.includes(type)) return change;
  const { edit, effects = [] } = change;
  return {
    effects: table.running ? effects : [...effects, { kind: "stamp", stamp: "hostAwaited" }],
    edit:
      type in hostCommands
        ? (draft) => {
            // Whatever only a host can do answers a request to start.
            draft.data.startAskedBy = null;
            edit?.(draft);
          }
        : edit,
  };
}
