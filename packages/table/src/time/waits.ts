import { hasSeat, type Seat, seatsIn, sideSeats, teamOf } from "@dice-night/engine";
import { COUNTDOWN_MS, PACE_FACTORS, PAUSES_BETWEEN_ROUNDS, usualBotPauseMs } from "@dice-night/protocol";
import type { Player } from "../data/document.ts";
import type { Match } from "../game/match.ts";
import type { Situation } from "../situation.ts";

// How long a table waits for each seat. Times are in milliseconds of play.

/** Against the clock, a bot's speed is its strength, so no pace changes it. */
const TIMED_BOT_PAUSE_MS = 1300;

/** Longer than a reload or a change of network takes. */
const GONE_AFTER_MS = 30_000;

const NO_SEATS: readonly Seat[] = [];

export const isAutomatic = (player: Player | null | undefined): boolean => Boolean(player?.bot || player?.standIn);

const matesBySeating = new WeakMap<Situation["seats"], (readonly Seat[])[]>();

/** The other seats on a seat's device. Every move asks this of every seat, so it is worked out once for a seating. */
function deviceMates(seats: Situation["seats"], seat: Seat): readonly Seat[] {
  const matesOf = (player: Player | null) =>
    seats.flatMap((other, at) => (player?.device && other !== player && other?.device === player.device ? at : []));
  if (!matesBySeating.has(seats)) matesBySeating.set(seats, seats.map(matesOf));
  return matesBySeating.get(seats)?.[seat] ?? NO_SEATS;
}

/**
 * Where all play at once, sides that share a device still go one after the other. For a seat that has not begun its
 * round, these are the seats on its device that have or had the device before it.
 */
function seatsAhead({ seats }: Situation, match: Match, seat: Seat): readonly Seat[] {
  const mates = match.setup.atOnce ? deviceMates(seats, seat) : NO_SEATS;
  if (mates.length === 0) return NO_SEATS;
  const { racing } = match;
  if (hasSeat(racing, seat)) return NO_SEATS;
  const team = teamOf(match.setup, seat);
  return mates.filter((other) => !team.includes(other) && (other < seat || match.tally(other).moves > 0));
}

/** No clock runs for such a seat. Where time is the score, none ever starts the time of a side that came later. */
function awaitsDevice(situation: Situation, match: Match, seat: Seat): boolean {
  const hasDevice = (other: Seat) =>
    !isAutomatic(situation.seats[other]) &&
    (hasSeat(match.racing, other) || (other < seat && hasSeat(match.position.toMove, other)));
  return seatsAhead(situation, match, seat).some((other) => match.isTimed || hasDevice(other));
}

const inHandSince = (situation: Situation, match: Match, seat: Seat): number =>
  seatsAhead(situation, match, seat).reduce(
    (latest, other) => Math.max(latest, match.tally(other).movedAt),
    match.tally(seat).dueSince,
  );

/** How long until the table may let a bot stand in for a seat. */
export function stallsInMs(situation: Situation, player: Player, seat: Seat): number {
  const { running: match, attendance, services } = situation;
  if (!match || !player.device || player.standIn) return Infinity;
  const isDue = match.clock.running && hasSeat(match.position.toMove, seat);
  const waited = isDue ? match.clock.now() - inHandSince(situation, match, seat) : -Infinity;
  return services.timing.stallMs - Math.max(attendance.awayMs(player.device) ?? -Infinity, waited);
}

/** The people whom most of a table are waiting for, but for those who have help with the sums and need the time. */
export function stragglers(situation: Situation, match: Match): readonly Seat[] {
  if (!situation.data.countdown || !match.setup.atOnce || match.isTimed) return NO_SEATS;
  const movers = seatsIn(match.position.toMove);
  if (2 * movers.length >= sideSeats(match.setup, situation.seats.length).length) return NO_SEATS;
  return movers.filter((seat) => {
    const player = situation.seats[seat];
    return !isAutomatic(player) && !player?.assisted && !awaitsDevice(situation, match, seat);
  });
}

/** When a bot makes the move that is due from a seat. */
export function botMovesAt({ data, services }: Situation, match: Match, seat: Seat): number {
  const { botDelayMs } = services.timing;
  const { dueSince } = match.tally(seat);
  if (match.isTimed) return dueSince + (botDelayMs ?? TIMED_BOT_PAUSE_MS);
  if (match.isHurried) return dueSince;
  const pauseMs = (dice: number) => (botDelayMs ?? usualBotPauseMs(dice)) * PACE_FACTORS[data.pace ?? "normal"];
  return Math.max(dueSince + pauseMs(match.dice.length), match.roundDealtAt + PAUSES_BETWEEN_ROUNDS * pauseMs(0));
}

function turnEndsAt(situation: Situation, match: Match, seat: Seat): number {
  const { turnClock } = situation.data;
  if (turnClock === 0 || awaitsDevice(situation, match, seat)) return Infinity;
  return inHandSince(situation, match, seat) + turnClock * 1000;
}

/** Nobody waits out a countdown, round after round, for a phone that is in a pocket. Coming back restores what is left. */
function countdownEndsAt({ attendance }: Situation, match: Match, { device }: Player, seat: Seat): number {
  const end = match.countdown.endOf(seat) ?? Infinity;
  const isGone = end < Infinity && device !== null && (attendance.awayMs(device) ?? 0) >= GONE_AFTER_MS;
  return isGone ? end - COUNTDOWN_MS : end;
}

/** When the turn clock or the countdown runs out for a person who is to move. */
export function deadlineOf(situation: Situation, player: Player, seat: Seat): number | null {
  const { running: match } = situation;
  if (!match || isAutomatic(player) || !hasSeat(match.position.toMove, seat)) return null;
  const deadline = Math.min(turnEndsAt(situation, match, seat), countdownEndsAt(situation, match, player, seat));
  return deadline === Infinity ? null : deadline;
}
