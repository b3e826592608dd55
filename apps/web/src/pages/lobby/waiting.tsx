import { lobby } from "../../text/lobby.ts";
import type { Room } from "../table/room.ts";

/** Those without a seat who get the next free ones, people on a shared phone among them. */
export function Waiting({ room }: { room: Room }) {
  const names = room.table.waiting.value;
  return names.length > 0 ? <p class="soft">{lobby.nextToSit(names)}</p> : null;
}
