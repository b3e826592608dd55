import { isPlainObject, readShape } from "@dice-night/engine";
import {
  type CheckedMessages,
  CLIENT_MESSAGES,
  type ClientMessageType,
  isOpenToWatchers,
  MAX_REF_LENGTH,
  Objected,
  objectionTo,
  type Place,
  type TableView,
} from "@dice-night/protocol";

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
