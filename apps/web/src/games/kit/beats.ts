import { type Game, hasSeat, isTimed, type RecordedStep, type Seat, seatsIn, teamOf } from "@dice-night/engine";
import { PACE_FACTORS, PAUSES_BETWEEN_ROUNDS, type Pace, usualBotPauseMs } from "@dice-night/protocol";
import type { Beat } from "../../show/presenter.ts";

const FLIGHT_MS = { person: 650, bot: 450 };

/** Where all play at once, the others' boards stand still while a move of one's own sinks in. */
const LONGEST_HOLD_MS = 900;

/** How long each event sinks in, after a person's move and after a bot's. Of several, the longest counts. */
const LINGER_MS: Readonly<Record<string, readonly [person: number, bot: number]>> = {
  closed: [250, 250],
  reopened: [500, 250],
  wasted: [900, 600],
  out: [1900, 650],
  rescueOffered: [1000, 0],
  dicen: [2400, 2400],
  cleared: [1600, 1600],
  rolledOff: [500, 150],
  stayed: [1200, 900],
  bust: [1800, 1100],
  hotDice: [1300, 900],
  lastTurns: [2400, 2400],
  fiveOnes: [3000, 3000],
};

/** These are worth a pause even for someone who is to move again. */
const MOMENTS = ["rescueOffered", "dicen", "cleared", "hotDice"];

/** Whose screen it is. */
export interface Viewer {
  readonly seats: readonly Seat[];
  readonly pace: Pace;
}

export const concerns = (game: Game, { seats }: Viewer, { before, move }: RecordedStep): boolean =>
  teamOf(game.setup(before.rules), move.seat).some((seat) => seats.includes(seat));

/** The time that a move takes on a screen, before that device's own wish for fast animations or none. */
export function beatOf(game: Game, viewer: Viewer, step: RecordedStep): Beat {
  const { before, position, move, events } = step;
  const setup = game.setup(before.rules);
  const factor = isTimed(setup) ? 1 : PACE_FACTORS[viewer.pace];
  const isShown = !isTimed(setup) && (!setup.atOnce || concerns(game, viewer, step));
  const flightMs = !isShown || !move.dice ? 0 : move.by ? FLIGHT_MS.bot * Math.min(1, factor) : FLIGHT_MS.person;
  if (events.some(({ type }) => type === "roundOver")) {
    return { flightMs, lingerMs: PAUSES_BETWEEN_ROUNDS * usualBotPauseMs(0) * factor, isBreak: true };
  }

  const goesOn = hasSeat(position.toMove, move.seat) && !events.some(({ type }) => MOMENTS.includes(type));
  if (!isShown || goesOn) return { flightMs, lingerMs: 0 };
  const usual = Math.max(0, ...events.map(({ type }) => LINGER_MS[type]?.[move.by ? 1 : 0] ?? 0));
  const lingerMs = move.by ? usual * factor : usual;
  // On a shared device, the next board would take this one's place at once.
  const passesDevice = seatsIn(position.toMove).some((seat) => seat !== move.seat && viewer.seats.includes(seat));
  return { flightMs, lingerMs: setup.atOnce && !passesDevice ? Math.min(LONGEST_HOLD_MS, lingerMs) : lingerMs };
}
