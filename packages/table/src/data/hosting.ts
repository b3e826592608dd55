import type { IsPresent } from "../audience/attendance.ts";
import type { Player, TableData } from "./document.ts";
import type { DeviceId } from "./identity.ts";
import { hasBeenHere } from "./members.ts";
import { isSeated, playerById } from "./players.ts";

// A device that first comes while the table is empty may have guessed its code. It is a stranger, who cannot become the
// host, until a host seats it or begins a game with it, or all the others have gone home. Any other device is an heir.

export const isHeir = (data: TableData, device: DeviceId | null): boolean =>
  device !== null && !data.strangers.includes(device);

export const comesAsStranger = (data: TableData, device: DeviceId, isPresent: IsPresent): boolean =>
  !hasBeenHere(data, device) && !data.players.some((player) => isPresent(player.device) && isHeir(data, player.device));

export function vouchFor(data: TableData, ...devices: (DeviceId | null)[]): void {
  data.strangers = data.strangers.filter((stranger) => !devices.includes(stranger));
}

/** The heirs who play their own seats, longest seated first. */
const candidates = (data: TableData): Player[] =>
  data.players.filter((player) => isHeir(data, player.device) && !player.standIn && isSeated(data, player));

/** Who takes over from a host who is merely away. */
export const presentHeir = (data: TableData, isPresent: IsPresent): Player | undefined =>
  candidates(data).find(({ device }) => isPresent(device));

export function passHosting(data: TableData, { id }: Player): void {
  data.host = id;
  data.startAskedBy = null;
}

/** The creator hosts again on coming back, unless a bot still plays for them. */
export function welcomeCreator(data: TableData, device: DeviceId): void {
  const creator = playerById(data, data.creator);
  if (creator.device !== device || creator.standIn) return;
  creator.left = false;
  if (data.host !== creator.id) passHosting(data, creator);
}

/** Finds a successor for a host who has left or is stood in for. */
export function settleHosting(data: TableData, isPresent: IsPresent): void {
  vouchFor(data, playerById(data, data.creator).device);
  const isForsaken = data.players.every(({ bot, left, device }) => bot || left || (device && !isHeir(data, device)));
  data.strangers = isForsaken ? [] : data.strangers.filter((device) => hasBeenHere(data, device));

  const host = playerById(data, data.host);
  if (!host.left && !host.standIn) return;
  const all = candidates(data);
  const here = all.filter(({ device }) => isPresent(device));
  const successor = here.find(({ device }) => device === host.device) ?? here[0] ?? (host.left ? all[0] : undefined);
  if (successor) passHosting(data, successor);
}
