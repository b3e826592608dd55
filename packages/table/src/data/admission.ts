import { namesakeOf, type Objection, type TableView } from "@dice-night/protocol";
import { isBanned } from "./bans.ts";
import type { SeatLink, TableData } from "./document.ts";
import { welcomeCreator } from "./hosting.ts";
import type { DeviceId } from "./identity.ts";
import {
  isNewcomer,
  isQueued,
  isSeated,
  moveToDevice,
  ownOrNewPlayer,
  playerById,
  playersOn,
  seatedOn,
} from "./players.ts";
import type { Visitor } from "../ports.ts";
import { canSitNow, hasRoomInQueue, seatOrQueue } from "./seating.ts";

/** A visitor at one table, at one moment. */
export interface Arrival extends Visitor {
  readonly device: DeviceId;
  readonly date: number;
}

const openLink = (data: TableData, { transferHash, date }: Arrival): SeatLink | undefined =>
  data.links.find(({ keyHash, expiresAt }) => keyHash === transferHash && expiresAt > date);

/** Has a seat, could take one back, waits for one, or hosts: no lock or limit keeps them out. */
export const belongs = (data: TableData, device: DeviceId): boolean =>
  playersOn(data, device).some(({ id }) => [data.host, data.creator, ...data.seats, ...data.queue].includes(id));

/** Has been part of the table, and has not gone home. */
const isKnown = (data: TableData, device: DeviceId): boolean =>
  data.movedFrom.includes(device) || playersOn(data, device).some(({ left }) => !left);

/** Where watching is off, someone who stood up may still be in the lobby while it has a seat for them. */
export function mayStay(data: TableData, device: DeviceId, watchOnly: boolean): boolean {
  if (isBanned(data, device)) return false;
  return (
    data.spectatorsAllowed || (!watchOnly && (belongs(data, device) || (canSitNow(data) && isKnown(data, device))))
  );
}

export function objectionToArrival(data: TableData, arrival: Arrival): Objection | undefined {
  const { device, watch = false } = arrival;
  if (isBanned(data, device)) return { cause: "removed" };
  if (!watch) {
    if (seatedOn(data, device).length > 0 || openLink(data, arrival)) return undefined;
    if (arrival.transferHash) return { cause: "badTransfer" };
  }
  if (data.locked && !belongs(data, device) && !isKnown(data, device) && !data.admitted.includes(device)) {
    return { cause: "locked" };
  }
  const seatFree = canSitNow(data) && !isNewcomer(data, device);
  const wouldSit = !watch && arrival.sit !== false && seatFree;
  if (!wouldSit && !mayStay(data, device, watch)) return { cause: "noSpectators", seatFree };
  return watch || arrival.name !== undefined ? undefined : { cause: "nameNeededToJoin" };
}

function wantsSeat(data: TableData, view: TableView, { device, sit, resume }: Arrival, name: string): boolean {
  const held = playersOn(data, device);
  const canQueueNow = data.phase !== "playing" && hasRoomInQueue(data);
  if (sit === false || !(canSitNow(data) || (resume && canQueueNow)) || data.movedFrom.includes(device)) return false;
  if (isNewcomer(data, device) || held.some((player) => isSeated(data, player) || isQueued(data, player))) return false;
  if (!resume) return true;
  const stoodUp = held.some((player) => player.name && !player.left);
  // Where they could not stay to be asked, a seat of their own is better than none.
  const mayBeAsked = data.spectatorsAllowed && namesakeOf(view, { person: device, name });
  return !stoodUp && !mayBeAsked;
}

/** Gives an admitted visitor what is theirs: a link's players, hosting, a free seat or a place in the queue. */
export function welcome(data: TableData, view: TableView, arrival: Arrival): void {
  const { device, name } = arrival;
  const link = openLink(data, arrival);
  if (link) moveToDevice(data, link.players, device);
  const creator = playerById(data, data.creator);
  creator.device ??= device;
  const sits = name !== undefined && wantsSeat(data, view, arrival, name);
  if (creator.device === device) creator.name ||= name ?? "";
  if (sits) {
    const player = ownOrNewPlayer(data, device, name, arrival);
    if (creator.device === device && creator.left) data.creator = player.id;
    seatOrQueue(data, player);
  }
  welcomeCreator(data, device);
}
