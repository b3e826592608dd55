import { refuse } from "@dice-night/protocol";
import type { TableData, Transfer } from "./data.ts";
import type { Person } from "./identity.ts";
import type { Visitor } from "./ports.ts";
import { canSitNow, handSeatTo, holds, isSeated, isWaiting, players, seatGuest } from "./seating.ts";

const openTransfer = (data: TableData, visitor: Visitor): Transfer | undefined =>
  data.transfers.find(({ keyHash, expiresAt }) => keyHash === visitor.transferHash && expiresAt > Date.now());

/** Has a seat, could take one back, or hosts: no lock or limit keeps them out. */
export const belongs = (data: TableData, person: Person): boolean =>
  person === data.host || person === data.creator || players(data).some((player) => player.person === person);

/** Throws the reason why a visitor may not join. */
export function checkAdmission(data: TableData, person: Person, visitor: Visitor): void {
  if (data.removed.includes(person)) throw refuse("removed", "The host removed you from this table.");
  if (!visitor.watch) {
    if (isSeated(data, person) || openTransfer(data, visitor)) return;
    if (visitor.transferHash) throw refuse("badTransfer", "This link has been used or has expired. Ask for a new one.");
  }
  if (data.locked && !belongs(data, person) && !data.admitted.includes(person)) {
    throw refuse("locked", "This table is locked.");
  }
  const plays = !visitor.watch && (belongs(data, person) || (visitor.sit !== false && canSitNow(data)));
  if (!plays && !data.spectatorsAllowed)
    throw refuse("noSpectators", "This table has no seat for you and allows no spectators.");
  if (!visitor.watch && visitor.name === undefined) throw refuse("badName", "A name is needed to join.");
}

function redeem(data: TableData, transfer: Transfer, person: Person): void {
  const { from, player: only } = transfer;
  data.transfers = data.transfers.filter((other) => other !== transfer);
  for (const player of players(data)) {
    if (holds(player, from) && (only === null || player.arrival === only)) handSeatTo(data, player, person);
  }
  if (isSeated(data, from)) return;
  if (data.host === from) data.host = person;
  if (data.creator === from) data.creator = person;
}

/** Gives an admitted visitor what is theirs: transferred seats, hosting, or a free seat. */
export function welcome(data: TableData, person: Person, visitor: Visitor): void {
  const transfer = openTransfer(data, visitor);
  if (transfer) redeem(data, transfer, person);
  if (person === data.creator) data.host = person;
  const wantsSeat = visitor.sit !== false && !isSeated(data, person) && !isWaiting(data, person);
  if (wantsSeat && visitor.name !== undefined && canSitNow(data)) seatGuest(data, { person, name: visitor.name });
}
