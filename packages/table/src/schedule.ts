import { type Automat, hasSeat, itemAt, type Seat, teamOf } from "@dice-night/engine";
import { type Change, editing } from "./change.ts";
import type { Player } from "./data.ts";
import { passHosting, presentHeir } from "./hosting.ts";
import type { Match } from "./match.ts";
import { playerById } from "./players.ts";
import type { Situation } from "./situation.ts";

/** Something that happens by itself, in `inMs` from now. */
export interface Duty {
  readonly inMs: number;
  change(): Change;
}

export const START_ASKED = "startAsked";

const NO_SEATS: readonly Seat[] = [];

/**
 * Sides that share a device run a timed game one after the other. For a seat whose time has not begun, these are the
 * seats on its device that have or had the device before it.
 */
function seatsAhead({ seats }: Situation, match: Match, seat: Seat): readonly Seat[] {
  if (!match.isTimed) return NO_SEATS;
  const { racing } = match;
  const device = seats[seat]?.device;
  if (!device || hasSeat(racing, seat)) return NO_SEATS;
  const team = teamOf(match.game.setup(match.position.rules), seat);
  return seats.flatMap((player, other) => {
    const sharesDevice = player?.device === device && !team.includes(other);
    return sharesDevice && (other < seat || hasSeat(racing, other) || match.tally(other).moves > 0) ? other : [];
  });
}

/** For how long a seat's move has been due, or null where it is not to move or the time of play stands still. */
function waitedMs(match: Match, seat: Seat, ahead = NO_SEATS): number | null {
  if (!match.clock.running || !hasSeat(match.position.toMove, seat)) return null;
  const since = ahead.reduce(
    (latest, other) => Math.max(latest, match.tally(other).movedAt),
    match.tally(seat).dueSince,
  );
  return match.clock.now() - since;
}

/** How long until the table may let a bot stand in for a seat. */
export function stallsInMs(situation: Situation, player: Player, seat: Seat): number {
  const { running: match, attendance, services } = situation;
  if (!match || !player.device || player.standIn) return Infinity;
  const away = attendance.awayMs(player.device);
  const waited = waitedMs(match, seat, seatsAhead(situation, match, seat));
  return services.timing.stallMs - Math.max(away ?? -Infinity, waited ?? -Infinity);
}

/** When the turn clock moves for a seat, in milliseconds of play. It never starts the time of one who awaits the device. */
export function deadlineOf(situation: Situation, player: Player, seat: Seat): number | null {
  const { running: match, data } = situation;
  if (!match || data.turnClock === 0 || player.bot || player.standIn || !hasSeat(match.position.toMove, seat))
    return null;
  return seatsAhead(situation, match, seat).length > 0 ? null : match.tally(seat).dueSince + data.turnClock * 1000;
}

function automaticMove(situation: Situation, match: Match, player: Player, seat: Seat): Duty | null {
  const { advisor, timing } = situation.services;
  const waited = waitedMs(match, seat);
  if (waited === null) return null;
  const moveIn = (inMs: number, by: Automat): Duty => ({
    inMs,
    change: () => ({ play: { by, ...advisor.botMove(match.game, match.position, seat, player.bot ?? "casual") } }),
  });
  if (player.bot || player.standIn) return moveIn(timing.botDelayMs - waited, player.bot ? "bot" : "standIn");
  const deadline = deadlineOf(situation, player, seat);
  return deadline === null ? null : moveIn(deadline - match.clock.now(), "clock");
}

/** Hosting passes from a host who is away, or who does not answer when asked to start. */
function hostChange({ data, attendance, services, since }: Situation): Duty | null {
  const { device } = playerById(data, data.host);
  const away = device === null ? null : attendance.awayMs(device);
  const passTo = ({ id }: Player) => editing((draft) => passHosting(draft, playerById(draft, id)));
  if (data.startAskedBy !== null) {
    const asker = playerById(data, data.startAskedBy);
    const withdraw = editing((draft) => {
      draft.startAskedBy = null;
    });
    return {
      inMs: services.timing.hostAwayMs - Math.max(away ?? 0, since(START_ASKED)),
      change: () => (attendance.isPresent(asker.device) ? passTo(asker) : withdraw),
    };
  }
  const heir = away !== null && presentHeir(data, attendance.isPresent);
  return heir ? { inMs: services.timing.hostAwayMs - away, change: () => passTo(heir) } : null;
}

/** The view follows every duty, also one that changes nothing. */
const showAgain = (): Change => ({});

const sooner = (a: Duty | null, b: Duty | null) => (!a || (b && b.inMs < a.inMs) ? b : a);

export function nextDuty(situation: Situation): Duty | null {
  let next = hostChange(situation);
  const { running: match, seats } = situation;
  if (!match) return next;
  for (let seat = 0; seat < seats.length; seat++) {
    const player = itemAt(seats, seat);
    if (!player) continue;
    next = sooner(next, automaticMove(situation, match, player, seat));
    const inMs = stallsInMs(situation, player, seat);
    if (inMs > 0 && inMs < Infinity) next = sooner(next, { inMs, change: showAgain });
  }
  return next;
}
