import { type Automat, hasSeat, itemAt, legalIntents, type Seat } from "@dice-night/engine";
import { type Change, editing } from "../commands/change.ts";
import type { Player } from "../data/document.ts";
import { isHeir, passHosting, presentHeir } from "../data/hosting.ts";
import { playerById } from "../data/players.ts";
import type { Match } from "../game/match.ts";
import { nightEndsInMs } from "../season/totals.ts";
import type { Situation } from "../situation.ts";
import { isHostExcused } from "./slow-play.ts";
import { botMovesAt, deadlineOf, hostSilentInMs, isAutomatic, isThinking, stallsInMs } from "./waits.ts";

/** Something that happens by itself, in `inMs` from now. */
export interface Duty {
  readonly inMs: number;
  change(): Change;
}

/** The solver says when it is done, but a solve that fails has to be asked for again. */
const ASK_SOLVER_AGAIN_MS = 5000;

/** The view follows every duty, also one that changes nothing. */
const showAgain = (inMs: number): Duty | null => (inMs > 0 && inMs < Infinity ? { inMs, change: () => ({}) } : null);

const sooner = (a: Duty | null, b: Duty | null) => (!a || (b && b.inMs < a.inMs) ? b : a);

function automaticMove(situation: Situation, match: Match, player: Player, seat: Seat): Duty | null {
  if (!match.clock.running || !hasSeat(match.position.toMove, seat)) return null;
  if (match.isRollingOff() && !player.bot) {
    const intent = itemAt(legalIntents(match.game, match.position, seat), 0);
    return { inMs: 0, change: () => ({ play: { intent } }) };
  }
  if (isThinking(situation, player, seat)) return showAgain(ASK_SOLVER_AGAIN_MS);
  const { advisor } = situation.services;
  const moveAt = (playMs: number, by: Automat): Duty => ({
    inMs: playMs - match.clock.now(),
    change: () => ({ play: { by, intent: advisor.botMove(match.game, match.position, seat, player.bot ?? "casual") } }),
  });
  if (isAutomatic(player)) return moveAt(botMovesAt(situation, match, seat), player.bot ? "bot" : "standIn");
  const deadline = deadlineOf(situation, player, seat);
  if (deadline === null) return null;
  // A countdown stays run out, and from then on the seat is played as a bot's is.
  const isRunOut = deadline.at <= match.tally(seat).dueSince;
  return moveAt(isRunOut ? botMovesAt(situation, match, seat) : deadline.at, "clock");
}

/** The moves that bots and clocks have to make now, by seat. */
export function dueMoves(situation: Situation): [Seat, Duty][] {
  const { running: match, seats } = situation;
  return seats.flatMap((player, seat): [Seat, Duty][] => {
    const duty = match && player && automaticMove(situation, match, player, seat);
    return duty && duty.inMs <= 0 ? [[seat, duty]] : [];
  });
}

/** Hosting passes from a host who is away, or who does not answer when asked to start. */
function hostChange({ data, settings, attendance, services, since }: Situation): Duty | null {
  const { device } = playerById(data, data.host);
  const away = device === null ? null : attendance.awayMs(device);
  if (away === null && data.startAskedBy === null) return null;
  const passTo = ({ id }: Player) => editing((edited) => passHosting(edited, playerById(edited, id)));
  const heir = away !== null && !settings.slow && presentHeir(data, attendance.isPresent);
  const succession = heir ? { inMs: services.timing.hostAwayMs - away, change: () => passTo(heir) } : null;
  if (data.startAskedBy === null) return succession;

  const asker = playerById(data, data.startAskedBy);
  const withdraw = editing((edited) => {
    edited.startAskedBy = null;
  });
  const mayHost = () =>
    isHeir(data, asker.device) && attendance.isPresent(asker.device) && !isHostExcused(data, services.time.date());
  const answer = {
    inMs: services.timing.hostAwayMs - Math.max(away ?? 0, since("startAsked")),
    change: () => (mayHost() ? passTo(asker) : withdraw),
  };
  return sooner(answer, succession);
}

/** Every edit settles the night. */
function nightsEnd({ data, services }: Situation): Duty | null {
  const inMs = nightEndsInMs(data, services.time.date());
  return inMs === Infinity ? null : { inMs, change: () => editing(() => {}) };
}

export function nextDuty(situation: Situation): Duty | null {
  let next = sooner(hostChange(situation), showAgain(hostSilentInMs(situation)));
  next = sooner(next, nightsEnd(situation));
  const { running: match, seats } = situation;
  if (!match) return next;
  for (let seat = 0; seat < seats.length; seat++) {
    const player = itemAt(seats, seat);
    if (!player) continue;
    next = sooner(next, automaticMove(situation, match, player, seat));
    next = sooner(next, showAgain(stallsInMs(situation, player, seat)));
  }
  return next;
}
