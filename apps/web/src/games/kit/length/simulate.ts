import {
  gameById,
  hasSeat,
  isOver,
  itemAt,
  legalIntents,
  play,
  type Rules,
  range,
  seatsIn,
  startPosition,
} from "@dice-night/engine";
import { PACE_FACTORS, type Pace, usualBotPauseMs } from "@dice-night/protocol";
import { solverOf } from "@dice-night/solver";
import { beatOf } from "../beats.ts";

/** What a person is taken to need for a real choice, and for a tap where there is none. */
export const CHOICE_MS = 2000;
const TAP_MS = 700;

/** Games are played until they add up to this many moves, which settles the mean to about a tenth. */
const MOVES_SIMULATED = 4000;

export interface PlannedGame {
  readonly game: string;
  readonly rules: Rules;
  readonly people: number;
  readonly bots: number;
  /** Everyone shares one screen, so even all at once the people take turns. */
  readonly onOneDevice: boolean;
  readonly pace: Pace;
}

/** The same dice each time, so that an estimate does not waver. */
function steadyDice(): (count: number) => number[] {
  let state = 1;
  const die = () => {
    state = (state * 48_271) % 0x7fffffff;
    return 1 + Math.floor((6 * state) / 0x7fffffff);
  };
  return (count) => range(count).map(die);
}

function playOnce(planned: PlannedGame, roll: (count: number) => number[]): { ms: number; moves: number } {
  const { people, bots, onOneDevice, pace } = planned;
  const game = gameById(planned.game);
  const { atOnce } = game.setup(planned.rules);
  const readyAt = range(people + bots).map(() => 0);
  let position = startPosition(game, planned.rules, people + bots);
  let diceOnTable = 0;
  let moves = 0;
  for (; !isOver(position); moves++) {
    const before = position;
    const seat = seatsIn(before.toMove).reduce((a, b) => (itemAt(readyAt, b) < itemAt(readyAt, a) ? b : a));
    const isBot = seat >= people;
    const played = play(game, before, solverOf(game).casual(before, seat), itemAt(readyAt, seat), roll);
    const move = isBot ? { ...played.move, by: "bot" as const } : played.move;
    const { flightMs, lingerMs, isBreak } = beatOf(game, { seats: [seat], pace }, { ...played, move, before });
    const thinkMs = legalIntents(game, before, seat).length > 1 ? CHOICE_MS : TAP_MS;
    // A bot's pause runs while its last move is shown.
    const botMs = Math.max(usualBotPauseMs(diceOnTable) * PACE_FACTORS[pace], flightMs + lingerMs);
    const start = isBreak ? Math.max(...readyAt) : itemAt(readyAt, seat);
    const end = start + (isBot ? botMs : thinkMs + flightMs + lingerMs);
    position = played.position;
    diceOnTable = move.dice?.length ?? diceOnTable;
    for (const other of readyAt.keys()) {
      const sharesScreen = onOneDevice && !isBot && other < people;
      const playsOn = atOnce && !isBreak && !sharesScreen && other !== seat && hasSeat(before.toMove, other);
      if (!playsOn) readyAt[other] = Math.max(itemAt(readyAt, other), end);
    }
  }
  return { ms: Math.max(...readyAt), moves };
}

/** About how long a game takes, in milliseconds, from casual players' games with the page's own animation times. */
export function lengthOf(planned: PlannedGame): number {
  const roll = steadyDice();
  let [ms, moves, games] = [0, 0, 0];
  for (; moves < MOVES_SIMULATED; games++) {
    const played = playOnce(planned, roll);
    ms += played.ms;
    moves += played.moves;
  }
  return ms / games;
}
