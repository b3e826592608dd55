import {
  type Game,
  type GameRecord,
  intentByKey,
  type Position,
  type RecordedMove,
  type RecordedStep,
  replay,
  replayMove,
} from "@dice-night/engine";
import type { ServerMessages, TableView } from "@dice-night/protocol";
import { signal } from "@preact/signals";

/** The table's current or last game, as far as the server has told it. */
export interface KnownGame {
  readonly id: string;
  readonly game: Game;
  readonly record: GameRecord;
  readonly start: Position;
  readonly steps: readonly RecordedStep[];
  readonly position: Position;
}

function latestMove({ game, position }: KnownGame, view: TableView): RecordedMove | undefined {
  const intent = intentByKey(game, position, view.lastSeat, view.lastKey);
  if (!intent) return undefined;
  const dice = game.diceNeeded(position, intent) > 0 && { dice: view.dice };
  return { ...intent, ...dice, at: view.lastAt, ...(view.lastBy && { by: view.lastBy }) };
}

function extend(known: KnownGame, moves: readonly RecordedMove[], heading = known.record): KnownGame {
  const steps = [...known.steps];
  let { position } = known;
  for (const move of moves) {
    const step = replayMove(known.game, position, move);
    steps.push(step);
    position = step.position;
  }
  return { ...known, steps, position, record: { ...heading, moves: [...known.record.moves, ...moves] } };
}

/**
 * Folds the table's patches into its game, and asks for the history where they do not suffice. Moves once seen are never
 * replaced, so the dice check covers the very dice that this page showed.
 */
export class GameFeed {
  readonly known = signal<KnownGame | null>(null);

  readonly #askFrom: (from: number) => void;
  #asking = false;
  #askedForSecretOf = "";

  constructor(askFrom: (from: number) => void) {
    this.#askFrom = askFrom;
  }

  /** For when no answer will come: the question was refused, or put on an earlier socket. */
  forgetQuestions(): void {
    this.#asking = false;
    this.#askedForSecretOf = "";
  }

  follow(view: TableView): void {
    if (!view.gameId || this.#asking) return;
    let known = this.known.peek();
    // Only a server restored from a backup knows less than the page, and the server is right.
    if (known?.id === view.gameId && view.moveCount < known.steps.length) {
      known = null;
      this.known.value = null;
    }
    if (known?.id !== view.gameId) {
      this.#ask(0);
      return;
    }
    const move = view.moveCount === known.steps.length + 1 && latestMove(known, view);
    if (move) {
      known = extend(known, [move]);
      this.known.value = known;
    }
    const lacksSecret = view.phase !== "playing" && !known.record.fairness?.secret;
    if (view.moveCount > known.steps.length) this.#ask(known.steps.length);
    else if (lacksSecret && this.#askedForSecretOf !== known.id) {
      this.#askedForSecretOf = known.id;
      this.#ask(known.steps.length);
    }
  }

  receive({ from, record }: ServerMessages["history"], view: TableView): void {
    const known = this.known.peek();
    const id = record.id ?? view.gameId;
    this.#asking = false;
    if (known?.id === id) this.known.value = extend(known, record.moves.slice(known.steps.length - from), record);
    else if (from === 0) this.known.value = { id, record, ...replay(record) };
    this.follow(view);
  }

  #ask(from: number): void {
    this.#asking = true;
    this.#askFrom(from);
  }
}
