import type { Attendance, IsPresent } from "../audience/attendance.ts";
import type { Player, TableData } from "./document.ts";
import type { DeviceId } from "./identity.ts";
import { isSeated, playerById, playersOn } from "./players.ts";

// Only an heir can become the host. That is the creator, whoever came while an heir was there, and whoever a host has
// seated or begun a game with. So guessing the code of an empty table wins nothing, until all its heirs have gone home.

/** Asked as a device connects. One that first came to the empty table cannot mend that by coming again. */
export const comesInCompany = (data: TableData, device: DeviceId, isPresent: IsPresent): boolean =>
  playersOn(data, device).length === 0 && data.players.some((player) => player.heir && isPresent(player.device));

export const isHeir = (data: TableData, device: DeviceId, cameInCompany: boolean): boolean =>
  cameInCompany ||
  data.players.some((player) => player.heir && player.device === device) ||
  data.players.every(({ heir, left, bot }) => !heir || left || bot);

/** The heirs who play their own seats, longest seated first. */
const candidates = (data: TableData): Player[] =>
  data.players.filter((player) => player.heir && player.device && !player.standIn && isSeated(data, player));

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

/** Notes the new heirs, and finds a successor for a host who has left or is stood in for. */
export function settleHosting(data: TableData, attendance: Attendance): void {
  const cameInCompany = (device: DeviceId) => attendance.connectionsOf(device).some((each) => each.cameInCompany);
  const newHeirs = data.players.filter(
    ({ heir, device }) => !heir && device && isHeir(data, device, cameInCompany(device)),
  );
  for (const player of newHeirs) player.heir = true;

  const host = playerById(data, data.host);
  if (!host.left && !host.standIn) return;
  const all = candidates(data);
  const here = all.filter(({ device }) => attendance.isPresent(device));
  const successor = here.find(({ device }) => device === host.device) ?? here[0] ?? (host.left ? all[0] : undefined);
  if (successor) passHosting(data, successor);
}
