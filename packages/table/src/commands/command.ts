import { itemAt } from "@dice-night/engine";
import { type CheckedMessages, type ClientMessageType, seatNamed, type Target } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import type { Player, TableData } from "../data/document.ts";
import { playerById, seatedOn } from "../data/players.ts";
import type { Match } from "../game/match.ts";
import type { Situation } from "../situation.ts";
import type { Change } from "./change.ts";

/** A `ping` is answered before it comes this far. */
export type CommandType = Exclude<ClientMessageType, "ping">;

/** A command is given only messages that `objectionTo` has let through, and changes nothing itself. */
export type Commands = {
  [Type in CommandType]: (
    table: Situation,
    sender: Connection,
    message: CheckedMessages[Type],
    ref: string | undefined,
  ) => Change | Promise<Change>;
};

/** Of a message that needs a game. */
export function matchOf({ running }: Situation): Match {
  if (!running) throw new RangeError("No game is running");
  return running;
}

/** Of a message that names someone. */
export const seatOf = ({ view }: Situation, target: Target): number => seatNamed(view, target) ?? -1;

export const playerNamed = (table: Situation, target: Target, data = table.data): Player =>
  playerById(data, itemAt(table.view.seats, seatOf(table, target)).player);

/** The one player that a message names, or else all that the sender has seated. */
export const ownPlayers = (table: Situation, sender: Connection, target: Target, data: TableData): Player[] =>
  seatOf(table, target) < 0 ? seatedOn(data, sender.device) : [playerNamed(table, target, data)];
