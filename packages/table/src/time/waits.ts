import { hasSeat, isTimed, type Seat, seatsIn, sideSeats, teamOf } from "@dice-night/engine";
import { COUNTDOWN_MS, PACE_FACTORS, PAUSES_BETWEEN_ROUNDS, usualBotPauseMs } from "@dice-night/protocol";
import type { Player, TableData } from "../data/document.ts";
import { seatedPlayers } from "../data/players.ts";
import { tableSetup } from "../data/seating.ts";
import type { Match } from "../game/match.ts";
import type { Situation } from "../situation.ts";
import { leftOf } from "./dates.ts";
import { isHostExcused, SLOW_PATIENCE_MS } from "./slow-play.ts";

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
  const { running: match, data, settings, attendance, services } = situation;
  if (!match || !player.device || player.standIn) return Infinity;
  if (settings.slow) {
    const isAwaited = !data.paused && data.awaited.includes(player.id) && hasSeat(match.position.toMove, seat);
    return isAwaited ? leftOf(SLOW_PATIENCE_MS, data.awaitedSince, services.time.date()) : Infinity;
  }
  const isDue = match.clock.running && hasSeat(match.position.toMove, seat);
  const waited = isDue ? match.clock.now() - inHandSince(situation, match, seat) : -Infinity;
  return services.timing.stallMs - Math.max(attendance.awayMs(player.device) ?? -Infinity, waited);
}

/** Unless a host has set it, the countdown is on wherever people on different devices play at once for points. */
export function hasCountdown(data: TableData): boolean {
  if (data.settings.slow) return false;
  const setup = tableSetup(data);
  const devices = new Set(seatedPlayers(data).flatMap(({ device }) => device ?? []));
  return data.settings.countdown ?? (setup.atOnce && !isTimed(setup) && devices.size > 1);
}

/** The people whom a table is waiting for, but for those who have help with the sums and need the time. */
export function stragglers(situation: Situation, match: Match): readonly Seat[] {
  const { data, settings, seats } = situation;
  const isChosen = data.settings.countdown;
  if (isChosen === false || settings.slow || !match.setup.atOnce || match.isTimed) return NO_SEATS;
  const { toMove } = match.position;
  const movers = seatsIn(toMove);
  const half = sideSeats(match.setup, seats.length).length / 2;
  const hasClock = settings.turnClock > 0;
  // Without a turn clock, half of a table or more could else hold up the others for ever.
  const isLast = movers.length < half || (movers.length === half && !hasClock);
  if (!isLast && (hasClock || movers.length === seats.length)) return NO_SEATS;
  const keepsWaiting = ({ device }: Player) =>
    seats.some((other, at) => other?.device && other.device !== device && !other.standIn && !hasSeat(toMove, at));
  return movers.filter((seat) => {
    const player = seats[seat];
    if (!player || isAutomatic(player) || player.assisted || awaitsDevice(situation, match, seat)) return false;
    if (isLast) return isChosen || keepsWaiting(player);
    return (
      (match.countdown.endOf(seat) !== undefined || stallsInMs(situation, player, seat) <= 0) && keepsWaiting(player)
    );
  });
}

/** An expert makes no move that is less than its best, and so waits for the solver. */
export function isThinking({ running: match, seats, services }: Situation, player: Player, seat: Seat): boolean {
  if (!match || player.bot !== "expert" || !hasSeat(match.position.toMove, seat)) return false;
  return services.advisor.prepare(match.game, match.position.rules, seats.length, true) !== "ready";
}

export const isHostAwaited = ({ data, running, attendance, services }: Situation): boolean =>
  !running &&
  !isHostExcused(data, services.time.date()) &&
  data.players.some(({ ready, device }) => ready && attendance.isPresent(device));

/** How long until a page may offer to take over from a host who leaves those who are ready without a word. */
export const hostSilentInMs = (situation: Situation): number =>
  isHostAwaited(situation) ? situation.services.timing.hostAwayMs - situation.since("hostAwaited") : Infinity;

/** When a bot makes the move that is due from a seat. */
export function botMovesAt({ settings, services }: Situation, match: Match, seat: Seat): number {
  const { botDelayMs } = services.timing;
  const { dueSince } = match.tally(seat);
  if (match.isTimed) return dueSince + (botDelayMs ?? TIMED_BOT_PAUSE_MS);
  // Whoever has ended a turn over days is about to close the page.
  if (match.isHurried || settings.slow) return dueSince;
  const pauseMs = (dice: number) => (botDelayMs ?? usualBotPauseMs(dice)) * PACE_FACTORS[settings.pace];
  return Math.max(dueSince + pauseMs(match.dice.length), match.roundDealtAt + PAUSES_BETWEEN_ROUNDS * pauseMs(0));
}

function turnEndsAt(situation: Situation, match: Match, seat: Seat): number {
  const { turnClock } = situation.settings;
  if (turnClock === 0 || awaitsDevice(situation, match, seat)) return Infinity;
  return inHandSince(situation, match, seat) + turnClock * 1000;
}

/** Nobody waits out a countdown, round after round, for a phone that is in a pocket. Coming back restores what is left. */
function countdownEndsAt({ attendance }: Situation, match: Match, { device }: Player, seat: Seat): number {
  const end = match.countdown.endOf(seat) ?? Infinity;
  const isGone = end < Infinity && device !== null && (attendance.awayMs(device) ?? 0) >= GONE_AFTER_MS;
  return isGone ? end - COUNTDOWN_MS : end;
}

/** When the turn clock or the countdown runs out for a person who is to move, and which of them does. */
export function deadlineOf(situation: Situation, player: Player, seat: Seat) {
  const { running: match } = situation;
  if (!match || isAutomatic(player) || !hasSeat(match.position.toMove, seat)) return null;
  const [turn, countdown] = [turnEndsAt(situation, match, seat), countdownEndsAt(situation, match, player, seat)];
  if (countdown < turn) return { at: countdown, kind: "countdown" } as const;
  return turn === Infinity ? null : ({ at: turn, kind: "turnClock" } as const);
}
