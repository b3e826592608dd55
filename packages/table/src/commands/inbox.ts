import { isPlainObject, readShape } from "@dice-night/engine";
import {
  type CheckedMessages,
  CLIENT_MESSAGES,
  type ClientMessageType,
  hosts,
  isOpenToWatchers,
  MAX_REF_LENGTH,
  Objected,
  objectionTo,
  type Place,
  type TableView,
} from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import type { Situation } from "../situation.ts";
import type { Change } from "./change.ts";
import type { Commands, CommandType } from "./command.ts";
import { hostCommands } from "./host.ts";
import { identityCommands } from "./identity.ts";
import { noticeCommands } from "./notices.ts";
import { playCommands } from "./play.ts";
import { seatCommands } from "./seats.ts";
import { talkCommands } from "./talk.ts";

/** A message that has its type's shape, and that its sender may send. */
export type Accepted = {
  [Type in ClientMessageType]: { readonly type: Type; readonly message: CheckedMessages[Type] };
}[ClientMessageType];

const isKnown = (type: string): type is ClientMessageType => Object.hasOwn(CLIENT_MESSAGES, type);

/** Reads an untrusted message, or throws why it is refused. */
export function accept(view: TableView, place: Place, type: string, payload: unknown): Accepted {
  if (!isKnown(type)) throw new Objected({ cause: "unknownMessage", type: type.slice(0, 64) });
  // `objectionTo` says so too, but only after a wrong shape would have been named instead.
  if (place.watchOnly && !isOpenToWatchers(type)) throw new Objected({ cause: "watchOnly" });
  const message = readShape(CLIENT_MESSAGES[type], payload ?? {}, "badMessage", `The "${type}" message`);
  const objection = objectionTo(view, place, type, message);
  if (objection) throw new Objected(objection);
  return { type, message } as Accepted;
}

export function refOf(payload: unknown): string | undefined {
  const ref = isPlainObject(payload) ? payload.ref : undefined;
  return typeof ref === "string" && ref.length <= MAX_REF_LENGTH ? ref : undefined;
}

const COMMANDS: Commands = {
  ...playCommands,
  ...seatCommands,
  ...identityCommands,
  ...hostCommands,
  ...talkCommands,
  ...noticeCommands,
};

/** A page sends these by itself, so they do not show that anyone is looking. */
const UNPROMPTED: readonly CommandType[] = ["entropy", "follow", "history", "look", "notify"];

export async function changeFor<Type extends CommandType>(
  table: Situation,
  sender: Connection,
  type: Type,
  message: CheckedMessages[Type],
  ref: string | undefined,
): Promise<Change> {
  const change = await COMMANDS[type](table, sender, message, ref);
  if (change.play || !hosts(table.view, sender.place) || UNPROMPTED.includes(type)) return change;
  const { edit, effects = [] } = change;
  return {
    effects: table.running ? effects : [...effects, { kind: "stamp", stamp: "hostAwaited" }],
    edit:
      type in hostCommands || type === "giveSeat"
        ? (draft) => {
            // Whatever only a host can do answers a request to start.
            draft.data.startAskedBy = null;
            edit?.(draft);
          }
        : edit,
  };
}
