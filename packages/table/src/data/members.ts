import { LIMITS, Objected } from "@dice-night/protocol";
import { isBanned } from "./bans.ts";
import type { TableData } from "./document.ts";
import { type DeviceId, deviceOf } from "./identity.ts";
import { playersOn } from "./players.ts";

// What a device is to a table, from the closest tie to the loosest.

/** Two full houses. Someone who watched before those needs the link again, or a player to be there. */
const MAX_VISITORS = 2 * LIMITS.connectionsPerTable;

/** The device that a token is at this table: itself, or the one whose key it is. */
export function deviceAt(data: TableData, tokenHash: string): DeviceId {
  const own = deviceOf(data.salt, tokenHash);
  return data.keys.find(({ key }) => key === own)?.device ?? own;
}

/** Has a seat, could take one or a player back, waits for one, or hosts: no lock or limit keeps them out. */
export const belongs = (data: TableData, device: DeviceId): boolean =>
  playersOn(data, device).some(({ id }) => [data.host, data.creator, ...data.seats, ...data.queue].includes(id)) ||
  data.handovers.some(({ from }) => from === device);

/** Holds a player, seated or not. */
export const isMember = (data: TableData, device: DeviceId): boolean =>
  data.players.some((player) => player.device === device) && !isBanned(data, device);

/** Has been part of the table, and has not gone home. From a kept table, people go home every week. */
export const isKnown = (data: TableData, device: DeviceId): boolean =>
  data.movedFrom.includes(device) || playersOn(data, device).some(({ left }) => !left || data.name !== "");

export const hasBeenHere = (data: TableData, device: DeviceId): boolean =>
  data.players.some((player) => player.device === device) ||
  data.visitors.includes(device) ||
  data.handovers.some(({ from }) => from === device);

/** A device has one key, so asking again adds nothing. A key cannot get one of its own. */
export function addKey(data: TableData, tokenHash: string, keyHash: string): void {
  const [device, key] = [deviceOf(data.salt, tokenHash), deviceOf(data.salt, keyHash)];
  if (!isMember(data, device)) throw new Objected({ cause: "notMember" });
  data.keys = [...data.keys.filter((each) => each.device !== device), { key, device }];
}

export const isKey = (data: TableData, tokenHash: string): boolean =>
  deviceAt(data, tokenHash) !== deviceOf(data.salt, tokenHash);

export function noteVisitors(data: TableData, devices: Iterable<DeviceId>, here: ReadonlySet<DeviceId>): void {
  const all = [...new Set([...data.visitors, ...devices])];
  const forgotten = new Set(all.filter((device) => !here.has(device)).slice(0, Math.max(0, all.length - MAX_VISITORS)));
  data.visitors = all.filter((device) => !forgotten.has(device));
}

export function noteStranger(data: TableData, device: DeviceId, here: ReadonlySet<DeviceId>): void {
  noteVisitors(data, [device], here);
  data.strangers.push(device);
}
