import type { Seat } from "@dice-night/engine";
import { type CheckedMessages, type ClientMessageType, refuse, type Speaker } from "@dice-night/protocol";
import type { Connection } from "../attendance.ts";
import type { Player } from "../data.ts";
import type { Match } from "../match.ts";
import { holds, isSeated, playerAt, seatsOf } from "../seating.ts";
import type { Table } from "../table.ts";

export type Commands<Types extends ClientMessageType> = {
  [Type in Types]: (table: Table, sender: Connection, message: CheckedMessages[Type]) => void | Promise<void>;
};

export const isHost = (table: Table, sender: Connection): boolean => table.ledger.data.host === sender.person;

export function requireHost(table: Table, sender: Connection): void {
  if (!isHost(table, sender)) throw refuse("notHost", "Only the host can do that.");
}

export function requireBetweenGames(table: Table): void {
  if (table.ledger.running) throw refuse("gameRunning", "That has to wait until the game is over.");
}

export function requireGame(table: Table): Match {
  const match = table.ledger.running;
  if (!match) throw refuse("noGame", "No game is running.");
  return match;
}

export function requireSeatOrHost(table: Table, sender: Connection): void {
  if (isHost(table, sender) || isSeated(table.ledger.data, sender.person)) return;
  throw refuse("notSeated", "Only players can do that.");
}

export function requireOwnSeat(table: Table, sender: Connection, seat: Seat): Player {
  const { data } = table.ledger;
  if (!holds(data.seats[seat] ?? null, sender.person)) throw refuse("notYourSeat", `Seat ${seat} is not yours.`);
  return playerAt(data, seat);
}

/** The one seat that a message names, or else all of the sender's. */
export function requireSeats(table: Table, sender: Connection, seat?: Seat): Seat[] {
  if (seat !== undefined) requireOwnSeat(table, sender, seat);
  const seats = seat === undefined ? seatsOf(table.ledger.data, sender.person) : [seat];
  if (seats.length === 0) throw refuse("notSeated", "You have no seat at this table.");
  return seats;
}

export function speakerOf(table: Table, { person, name }: Connection): Speaker {
  return { person, name: table.ledger.data.seats.find((player) => holds(player, person))?.name ?? name };
}
