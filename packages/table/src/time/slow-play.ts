import { clockwiseFrom, gameById, itemAt, type SeatSet, type Step, seatsIn, startPosition } from "@dice-night/engine";
import type { TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { playerById, seatedPlayers } from "../data/players.ts";
import type { Match } from "../game/match.ts";
import type { Draft } from "../journal/ledger.ts";
import { DAY_MS, HOUR_MS, leftOf } from "./dates.ts";

// Games over days. The time of play stands still between visits, so these waits go by the date.

/** How long a seat, or the hosting, is safe with someone who stays away. */
export const SLOW_PATIENCE_MS = 3 * DAY_MS;

/** The dates here are written anew once they are this old, and not with every move. */
const STALE_MS = HOUR_MS / 6;

/** The people who are to move. Bots move only while someone looks on, so they wait for the next person. */
function awaitedAt(data: TableData, toMove: SeatSet): PlayerId[] {
  const seated = seatedPlayers(data);
  const people = (seats: number[]) =>
    seats.map((seat) => itemAt(seated, seat)).flatMap(({ id, bot, standIn }) => (bot || standIn ? [] : id));
  const movers = seatsIn(toMove);
  const due = people(movers);
  return due.length > 0 ? due : people(clockwiseFrom(movers[0] ?? 0, seated.length)).slice(0, 1);
}

export const isAwaited = (data: TableData, device: DeviceId): boolean =>
  data.awaited.some((id) => playerById(data, id).device === device);

/** Whether `followTurn` has anything to note of a move. */
export const changesTurn = (data: TableData, { move, position }: Step, date: number): boolean =>
  Boolean(data.settings.slow) &&
  (awaitedAt(data, position.toMove).join() !== data.awaited.join() ||
    (!("by" in move) && leftOf(STALE_MS, data.awaitedSince, date) <= 0));

/** Nobody is awaited while the table rolls for who starts. */
function moversIn({ data, rollsOff }: Draft, match: Match | null, step: Step | undefined): SeatSet {
  if (!data.settings.slow || data.phase !== "playing") return 0;
  if (match?.stored.id === data.gameId) {
    const { position } = step ?? match;
    return match.isRollingOff(position) ? 0 : position.toMove;
  }
  const game = gameById(data.game);
  const start = startPosition(game, data.rules, data.seats.length);
  return rollsOff && game.isRollingOff?.(start) ? 0 : start.toMove;
}

/** After an edit, which is stored with `step` if there is one. The wait begins anew with a person's move, or a pause's end. */
export function followTurn(
  draft: Draft,
  before: TableData,
  match: Match | null,
  step: Step | undefined,
  date: number,
): void {
  const { data } = draft;
  const movers = moversIn(draft, match, step);
  const isPlayedOn = step ? !("by" in step.move) : before.paused && !data.paused;
  data.awaited = movers === 0 ? [] : awaitedAt(data, movers);
  if (data.awaited.some((id) => isPlayedOn || !before.awaited.includes(id))) data.awaitedSince = date;
  if (data.host !== before.host || data.settings.slow !== before.settings.slow) data.hostSeenAt = date;
}

export function noteArrival(data: TableData, device: DeviceId, date: number): void {
  const isHost = data.settings.slow && playerById(data, data.host).device === device;
  if (isHost && leftOf(STALE_MS, data.hostSeenAt, date) <= 0) data.hostSeenAt = date;
}

/** A slow table's host is not expected to answer, but one who has stayed away must not keep it from playing. */
export const isHostExcused = (data: TableData, date: number): boolean =>
  Boolean(data.settings.slow) && leftOf(SLOW_PATIENCE_MS, data.hostSeenAt, date) > 0;
