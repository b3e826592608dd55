import type { IsPresent } from "../audience/attendance.ts";
import type { Player, TableData } from "./document.ts";
import type { DeviceId } from "./identity.ts";
import { isQueued, isSeated, playerById } from "./players.ts";

/** The people who play their own seats, longest seated first. */
const candidates = (data: TableData): Player[] =>
  data.players.filter((player) => player.device && !player.standIn && isSeated(data, player));

/** Who takes over from a host who is merely away: someone who sat down meanwhile is passed over. */
export const presentHeir = (data: TableData, isPresent: IsPresent): Player | undefined =>
  candidates(data).find(({ heir, device }) => heir && isPresent(device));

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

/** Finds a successor for a host who has left or is stood in for, and notes who may be one later. */
export function settleHosting(data: TableData, isPresent: IsPresent): void {
  const host = playerById(data, data.host);
  if (host.left || host.standIn) {
    const all = candidates(data);
    const here = all.filter(({ device }) => isPresent(device));
    const successor = here.find(({ device }) => device === host.device) ?? here[0] ?? (host.left ? all[0] : undefined);
    if (successor) passHosting(data, successor);
  }
  // Before its first game a table has nothing that a stranger could take.
  if (data.gameId !== null && !isPresent(playerById(data, data.host).device)) return;
  for (const player of data.players) player.heir ||= isSeated(data, player) || isQueued(data, player);
}
