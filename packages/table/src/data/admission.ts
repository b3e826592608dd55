import { LIMITS, type Objection } from "@dice-night/protocol";
import type { IsPresent } from "../audience/attendance.ts";
import { absentPeople, namesakeFinder } from "../people/absence.ts";
import { canBeTakenBack } from "../people/handovers.ts";
import { followLink, openLink } from "../people/links.ts";
import type { Timing, Visitor } from "../ports.ts";
import type { Situation } from "../situation.ts";
import { noteArrival } from "../time/slow-play.ts";
import { isBanned } from "./bans.ts";
import { settingsOf, type TableData } from "./document.ts";
import { welcomeCreator } from "./hosting.ts";
import { type DeviceId, hashOf } from "./identity.ts";
import { belongs, deviceAt, hasBeenHere, isKnown } from "./members.ts";
import {
  hasHadNoPlayer,
  hasPlace,
  isNewcomer,
  ownOrNewPlayer,
  ownPlayer,
  playerById,
  playersOn,
  seatedOn,
} from "./players.ts";
import { canSitNow, seatOrQueue } from "./seating.ts";

/** A visitor at one table, at one moment. */
export interface Arrival extends Visitor {
  readonly device: DeviceId;
  readonly date: number;
}

export const arrivalOf = (data: TableData, visitor: Visitor, date: number): Arrival => ({
  ...visitor,
  device: deviceAt(data, visitor.tokenHash),
  date,
});

const linkOf = (data: TableData, { transferHash, date }: Arrival) => openLink(data, transferHash, date);

const hasClaim = (data: TableData, device: DeviceId): boolean => data.claims.some((claim) => claim.device === device);

const takesOwnSeat = (data: TableData, arrival: Arrival): boolean =>
  seatedOn(data, arrival.device).length > 0 || Boolean(linkOf(data, arrival));

/** Has more than the code, which can be guessed. */
export const isExpected = (data: TableData, arrival: Arrival): boolean =>
  hasBeenHere(data, arrival.device) || arrival.inviteHash === hashOf(data.invite) || Boolean(linkOf(data, arrival));

/** Whether a table has been without its players for long. A date that was set back counts as time gone by. */
export const isAsleep = (attendedAt: number, date: number, { asleepMs }: Timing): boolean =>
  Math.abs(date - attendedAt) >= asleepMs;

/** Where watching is off, someone who stood up may still be in the lobby while it has a seat for them. */
export function mayStay(data: TableData, device: DeviceId, watchOnly: boolean): boolean {
  if (isBanned(data, device)) return false;
  if (settingsOf(data).spectatorsAllowed) return true;
  return !watchOnly && (belongs(data, device) || (canSitNow(data) && isKnown(data, device)));
}

export function objectionToArrival(data: TableData, arrival: Arrival, asleep: boolean): Objection | undefined {
  const { device, watch = false } = arrival;
  if (isBanned(data, device)) return { cause: "removed" };
  if (!watch) {
    if (takesOwnSeat(data, arrival)) return undefined;
    if (arrival.transferHash) return { cause: "badTransfer" };
  }
  if (asleep && !isExpected(data, arrival)) return { cause: "asleep" };
  if (settingsOf(data).locked && !belongs(data, device) && !isKnown(data, device) && !data.admitted.includes(device)) {
    return { cause: "locked" };
  }
  const seatFree = canSitNow(data) && !isNewcomer(data, device);
  const wouldSit = !watch && arrival.sit !== false && seatFree;
  if (!wouldSit && !mayStay(data, device, watch)) return { cause: "noSpectators", seatFree };
  return undefined;
}

/** Whether a new device may be in the hands of someone who is away. Before the first game, a creator who is away is sharing the link. */
const mayBeBorrowed = (data: TableData, device: DeviceId, isPresent: IsPresent): boolean =>
  hasHadNoPlayer(data, device) &&
  !hasClaim(data, device) &&
  !settingsOf(data).newcomersWatch &&
  absentPeople(data, isPresent).some(({ id }) => id !== data.creator || data.gameId !== null);

export function lacksName(data: TableData, arrival: Arrival, isPresent: IsPresent): boolean {
  if (arrival.watch || takesOwnSeat(data, arrival)) return false;
  return arrival.name === undefined || (Boolean(arrival.nameUnsure) && mayBeBorrowed(data, arrival.device, isPresent));
}

export function wantsSeat(data: TableData, { view, attendance }: Situation, arrival: Arrival, name: string): boolean {
  const { device, sit, resume } = arrival;
  const held = playersOn(data, device);
  const canQueueNow = data.phase !== "playing" && view.queued < LIMITS.queueLength;
  if (sit === false || !(canSitNow(data) || (resume && canQueueNow)) || data.movedFrom.includes(device)) return false;
  if (isNewcomer(data, device) || hasClaim(data, device) || held.some((player) => hasPlace(data, player))) return false;
  if (!resume) return true;
  const stoodUp = held.some((player) => player.name && !player.left);
  // Where they could not stay to be asked, a seat of their own is better than none.
  const mayBeAsked = view.spectatorsAllowed && namesakeFinder(data, attendance.isPresent)(device, name);
  return !stoodUp && !mayBeAsked;
}

/** Gives an admitted visitor what is theirs: a link's players, hosting, a free seat or a place in the queue. */
export function welcome(data: TableData, situation: Situation, arrival: Arrival): void {
  const { device, name } = arrival;
  const link = linkOf(data, arrival);
  if (link) followLink(data, link, device);
  const creator = playerById(data, data.creator);
  creator.device ??= device;
  const sits = name !== undefined && wantsSeat(data, situation, arrival, name);
  if (creator.device === device) creator.name ||= name ?? "";
  if (sits) {
    // The creator's own device can come back under a new name. One that was only lent to them gains nothing by it.
    const isRenamed = !ownPlayer(data, device, name) && !creator.isGuest && !canBeTakenBack(data, creator.id);
    const player = ownOrNewPlayer(data, device, name, arrival);
    if (creator.device === device && creator.left && isRenamed) data.creator = player.id;
    seatOrQueue(data, player);
  }
  welcomeCreator(data, device);
  noteArrival(data, device, arrival.date);
}
