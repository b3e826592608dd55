import { distinctName, type Mascot } from "@dice-night/protocol";
import { looksOf } from "#looks";
import { newPlayer, type Player, settingsOf, type TableData } from "./document.ts";
import type { DeviceId, PlayerId } from "./identity.ts";

/** A device that gave its players away before so many others did takes a free seat again, as anyone would. */
const MAX_MOVED_FROM = 200;

export function playerById(data: TableData, id: PlayerId): Player {
  const player = data.players.find((each) => each.id === id);
  if (!player) throw new RangeError(`The table has no player ${id}`);
  return player;
}

/** Whom a player goes on as, after any merges. */
export function personOf(data: TableData, id: PlayerId): PlayerId {
  const merged = data.merged.find(({ player }) => player.id === id);
  return merged ? personOf(data, merged.into) : id;
}

/** Every id that these players' games may be stored under. */
export const idsOf = (data: TableData, players: readonly Player[]): PlayerId[] =>
  players.flatMap(({ id }) => [
    id,
    ...data.merged.flatMap(({ player }) => (personOf(data, player.id) === id ? player.id : [])),
  ]);

export const playersOn = (data: TableData, device: DeviceId): Player[] =>
  data.players.filter((player) => player.device === device);

/** In the order of their seats. */
export const seatedPlayers = (data: TableData): Player[] =>
  data.seats.flatMap((id) => (id === null ? [] : playerById(data, id)));

export const isSeated = (data: TableData, { id, left }: Player): boolean => !left && data.seats.includes(id);

export const isQueued = (data: TableData, { id }: Player): boolean => data.queue.includes(id);

export const hasPlace = (data: TableData, player: Player): boolean => isSeated(data, player) || isQueued(data, player);

export const seatedOn = (data: TableData, device: DeviceId): Player[] =>
  seatedPlayers(data).filter((player) => player.device === device && !player.left);

/** A name that no other seat has. */
export const freeName = (data: TableData, name: string, except?: Player): string =>
  distinctName(
    name,
    seatedPlayers(data).flatMap((player) => (player === except ? [] : player.name)),
    looksOf,
  );

export function enrol(data: TableData, who: Pick<Player, "name" | "device" | "bot">): Player {
  const player = newPlayer(data.enrolled++, who);
  data.players.push(player);
  return player;
}

/** The device's player of that name who has no seat, if it has had one. */
export const knownAs = (data: TableData, device: DeviceId, name: string): Player | undefined =>
  playersOn(data, device).find(
    (player) => !isSeated(data, player) && [name, freeName(data, name, player)].includes(player.name),
  );

/** Whom a device without a seat speaks for. Under a new name, a device whose people have gone home is someone new. */
export function ownPlayer(data: TableData, device: DeviceId, name: string): Player | undefined {
  const held = playersOn(data, device);
  return (
    held.find((player) => isQueued(data, player)) ??
    knownAs(data, device, name) ??
    held.find(({ id, left }) => !left || data.seats.includes(id))
  );
}

/** Whose name a device goes by. */
export const speakerOn = (data: TableData, device: DeviceId, name: string): Player | undefined =>
  seatedOn(data, device)[0] ?? ownPlayer(data, device, name);

export function ownOrNewPlayer(data: TableData, device: DeviceId, name: string, wish: Partial<Mascot>): Player {
  const player = ownPlayer(data, device, name) ?? enrol(data, { name, device, bot: null });
  player.animal ??= wish.animal;
  player.colour ??= wish.colour;
  return player;
}

/** Only watches, until the host gives it a player. */
export const isNewcomer = (data: TableData, device: DeviceId): boolean =>
  settingsOf(data).newcomersWatch && hasHadNoPlayer(data, device);

export const hasHadNoPlayer = (data: TableData, device: DeviceId): boolean =>
  playersOn(data, device).length === 0 && !data.movedFrom.includes(device);

export function leaveQueue(data: TableData, leavers: readonly Player[]): void {
  data.queue = data.queue.filter((id) => !leavers.some((player) => player.id === id));
}

export function voidLinks(data: TableData, ids: readonly PlayerId[]): void {
  for (const link of data.links) link.players = link.players.filter((id) => !ids.includes(id));
}

/** For a device that is about to be given a place: whoever has only just queued on it was waiting for that. */
export const unqueueArrivals = (data: TableData, device: DeviceId): void =>
  leaveQueue(
    data,
    playersOn(data, device).filter(({ playedAt }) => playedAt === 0),
  );

/** The players go with all that hangs on them. */
export function moveToDevice(data: TableData, ids: readonly PlayerId[], device: DeviceId): void {
  const moving = ids.map((id) => playerById(data, id));
  const former = moving.flatMap((player) => player.device ?? []);
  data.movedFrom = [...new Set([...data.movedFrom, ...former])]
    .filter((other) => other !== device)
    .slice(-MAX_MOVED_FROM);
  data.visitors = [...new Set([...data.visitors, ...former])];
  voidLinks(data, ids);
  leaveQueue(
    data,
    moving.filter(({ id }) => data.seats.includes(id)),
  );
  for (const player of moving) Object.assign(player, { device, left: false, standIn: false, isGuest: false });
}
