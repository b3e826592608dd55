import { clearOfBans } from "../data/bans.ts";
import type { Handover, Player, TableData } from "../data/document.ts";
import { isHeir, vouchFor, welcomeCreator } from "../data/hosting.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { hasPlace, moveToDevice, personOf, playerById, playersOn } from "../data/players.ts";
import { DAY_MS } from "../time/dates.ts";
import { part } from "./merging.ts";

// Whoever agrees to a claim can be mistaken. So the device that had the player keeps the last word for a while.

/** For this long, the new device can do nothing that the old one could not undo. */
const HOLD_MS = 7 * DAY_MS;

const UNDO_MS = 30 * DAY_MS;

/** Beyond this many, the second goes: the earliest device is the likeliest to be theirs, and the latest must be told. */
const MAX_FOR_A_PLAYER = 3;

const handoversOf = (data: TableData, id: PlayerId): Handover[] =>
  data.handovers.filter(({ player }) => personOf(data, player) === id);

export function handOver(data: TableData, player: Player, to: DeviceId, twin: PlayerId | null, date: number): void {
  const { id, device: from } = player;
  if (isHeir(data, from)) vouchFor(data, to);
  if (from !== null) data.handovers.push({ player: id, from, at: date, twin });
  const surplus = data.handovers.filter((each) => each.player === id).slice(1, 1 - MAX_FOR_A_PLAYER);
  data.handovers = data.handovers.filter((each) => !surplus.includes(each));
  const isGuest = playersOn(data, to).some((other) => other.id !== twin && hasPlace(data, other));
  moveToDevice(data, [id], to);
  player.isGuest = isGuest;
}

export const canBeTakenBack = (data: TableData, id: PlayerId): boolean => handoversOf(data, id).length > 0;

export const handoversFrom = (data: TableData, device: DeviceId): Handover[] =>
  data.handovers.filter(({ from }) => from === device);

/** The date until which a player can neither be forgotten nor delete the table, where that is still to come. */
export function heldUntil(data: TableData, id: PlayerId, date: number): number | undefined {
  const until = Math.max(0, ...handoversOf(data, id).map(({ at }) => at + HOLD_MS));
  return until > date ? until : undefined;
}

export function acceptHandover(data: TableData, handover: Handover): void {
  data.handovers = data.handovers.filter((each) => each !== handover);
}

/** With it goes the say of every device that has had the player since. */
export function undoHandover(data: TableData, handover: Handover): void {
  const { player, from, twin } = handover;
  const index = data.handovers.indexOf(handover);
  data.handovers = data.handovers.filter((each, at) => at < index || each.player !== player);
  part(data, player, twin);
  moveToDevice(data, [player], from);
  clearOfBans(data, playerById(data, player));
  welcomeCreator(data, from);
}

export function settleHandovers(data: TableData, date: number): void {
  data.handovers = data.handovers.filter(({ player, from, at }) => {
    const id = personOf(data, player);
    return date - at < UNDO_MS && data.players.some((each) => each.id === id) && playerById(data, id).device !== from;
  });
}
