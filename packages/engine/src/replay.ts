import type { Game, GameEvent, Intent, Position } from "./game.ts";
import { gameById } from "./games.ts";
import { play, type Step, startPosition } from "./play.ts";
import { aboutMove, type GameRecord, type RecordedMove } from "./record.ts";
import { refusal } from "./refusal.ts";

export interface RecordedStep<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent>
  extends Step<P, I, E> {
  readonly move: RecordedMove<I>;
  readonly before: P;
}

export interface Replay {
  readonly game: Game;
  readonly start: Position;
  readonly steps: readonly RecordedStep[];
  /** After the last move. */
  readonly position: Position;
}

/** Checks and applies a move that already has its dice. */
export function replayMove<P extends Position, I extends Intent, E extends GameEvent>(
  game: Game<P, I, E>,
  before: P,
  move: RecordedMove<I>,
): RecordedStep<P, I, E> {
  const recorded = move.dice ?? [];
  const step = play(game, before, move, move.at, (count) => {
    if (recorded.length === count) return recorded;
    const message = `"dice" must hold ${count} ${count === 1 ? "die" : "dice"}, not ${recorded.length}.`;
    throw refusal("badMove", message, { field: "dice", found: move.dice, expected: `list ${count} ${count}` });
  });
  if (move.dice && !step.move.dice) {
    const flaw = { field: "dice", found: move.dice, beside: "type" };
    throw refusal("badMove", `A "${move.type}" move carries no "dice".`, flaw);
  }
  return { position: step.position, events: step.events, move, before };
}

/** Folds a record move by move, and refuses it at the first move that breaks a rule. */
export function replay(record: GameRecord): Replay {
  const game = gameById(record.game);
  const start = startPosition(game, game.readRules(record.rules), record.players.length);
  const steps: RecordedStep[] = [];
  for (const [index, move] of record.moves.entries()) {
    const previous = steps.at(-1);
    const check = () => {
      if (previous && move.at < previous.move.at) {
        throw refusal("badMove", `"at" falls from ${previous.move.at} to ${move.at}.`, { field: "at", found: move.at });
      }
      return replayMove(game, previous?.position ?? start, move);
    };
    steps.push(aboutMove(index, check, record.players[move.seat]));
  }
  return { game, start, steps, position: steps.at(-1)?.position ?? start };
}
