import { quote, readShape } from "@dice-night/engine";
import { type CheckedMessages, CLIENT_MESSAGES, type ClientMessageType, refuse } from "@dice-night/protocol";
import type { Connection } from "../attendance.ts";
import { sendRefusal } from "../refusing.ts";
import type { Table } from "../table.ts";
import type { Commands } from "./guards.ts";
import { hostCommands } from "./host.ts";
import { playCommands } from "./play.ts";
import { seatCommands } from "./seats.ts";
import { talkCommands } from "./talk.ts";

const COMMANDS: Commands<ClientMessageType> = { ...playCommands, ...seatCommands, ...hostCommands, ...talkCommands };

const OPEN_TO_WATCHERS: ReadonlySet<ClientMessageType> = new Set(["follow", "ping", "history"]);

const isKnown = (type: string): type is ClientMessageType => Object.hasOwn(CLIENT_MESSAGES, type);

function run<Type extends ClientMessageType>(table: Table, sender: Connection, type: Type, payload: unknown) {
  if (sender.watchOnly && !OPEN_TO_WATCHERS.has(type)) throw refuse("watchOnly", "This connection only watches.");
  const message = readShape(CLIENT_MESSAGES[type], payload ?? {}, "badMessage", `The "${type}" message`);
  return COMMANDS[type](table, sender, message as CheckedMessages[Type]);
}

/** Handles one untrusted message. Whatever goes wrong comes back to the sender as `refused`. */
export async function receive(table: Table, sender: Connection, type: string, payload: unknown): Promise<void> {
  if (!isKnown(type))
    return sendRefusal(sender.line, type, refuse("unknownMessage", `Unknown message ${quote(type)}.`));
  const handle = () => (table.attendance.all.has(sender) ? run(table, sender, type, payload) : undefined);
  // A heartbeat must not wait behind a slow store, or a page would give up a good connection.
  if (type === "ping") return COMMANDS.ping(table, sender, {});
  return table.enqueue(handle, (error) => sendRefusal(sender.line, type, error));
}
