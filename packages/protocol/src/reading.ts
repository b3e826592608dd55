import { gameById, range, type Seat, type Setup } from "@dice-night/engine";
import type { Place } from "./server-messages.ts";
import type { SeatView, TableView } from "./state.ts";

// What follows from a view, for the table and the page alike.

export function setupOf(view: TableView): Setup {
  const game = gameById(view.game);
  return game.setup(game.readRules(JSON.parse(view.rules)));
}

export const seatedCount = (view: TableView): number => view.seats.filter(({ name }) => name).length;

export const missingPlayers = (view: TableView): number => Math.max(0, setupOf(view).minSeats - seatedCount(view));

export const hasFreeSeat = (view: TableView): boolean => seatedCount(view) < setupOf(view).maxSeats;

export const hosts = (view: TableView, { person, watchOnly }: Place): boolean =>
  !watchOnly && view.hostPerson === person;

export const holds = ({ person, watchOnly }: Place, seat: SeatView | undefined): boolean =>
  !watchOnly && seat?.person === person && !seat.left;

export const seatsHeld = (view: TableView, place: Place): Seat[] =>
  range(view.seats.length).filter((seat) => holds(place, view.seats[seat]));

/** The device's seats that a bot plays, those that it has left among them. */
export const seatsStoodIn = ({ seats }: TableView, { person, watchOnly }: Place): Seat[] =>
  range(seats.length).filter((seat) => !watchOnly && seats[seat]?.person === person && seats[seat].standIn);

/** A message names a player by id or by seat. */
export interface Target {
  readonly player?: string | undefined;
  readonly seat?: Seat | undefined;
}

/** Undefined where nobody is named, and -1 where the player has no seat. */
export const seatNamed = (view: TableView, { player, seat }: Target): Seat | undefined =>
  player === undefined ? seat : view.seats.findIndex((each) => each.name && each.player === player);
