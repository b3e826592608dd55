import {
  type Game,
  type Intent,
  intentByKey,
  isOver,
  type Position,
  type RecordedStep,
  replayMove,
} from "@dice-night/engine";
import { signal } from "@preact/signals";
import { UNROLLED } from "../ui/dice/unrolled.ts";
import type { Beat, Direction } from "./presenter.ts";
import { isSettled, type Scene } from "./scene.ts";

/** A move that this device has made, until the presenter shows the table's own word on it. */
export interface Choice {
  readonly intent: Intent;
  /** In milliseconds of play. */
  readonly at: number;
  readonly shownSince: number;
  /** Its place among the game's moves, once the table has stored it. */
  index?: number;
}

/** What a move would do, or nothing where it is not legal. Of one with dice, only the throw is to be believed. */
function stepFor(game: Game, position: Position, { intent, at }: Choice): RecordedStep | undefined {
  const legal = intentByKey(game, position, intent.seat, game.key(intent));
  if (!legal) return undefined;
  const count = game.diceNeeded(position, legal);
  if (count === 0) return replayMove(game, position, { ...legal, at });
  const step = replayMove(game, position, { ...legal, at, dice: Array(count).fill(2) });
  return { ...step, move: { ...step.move, dice: Array(count).fill(UNROLLED) } };
}

const isShownIn = ({ steps, airborne }: Scene, { index = Infinity }: Choice): boolean =>
  index < steps.length + (airborne ? 1 : 0);

/**
 * Shows this device's own moves from their tap on, so that the way to the table is not felt. As the presenter's direction,
 * it then takes the time that has passed off each of them, and lets none be heard twice.
 */
export class Foresight implements Direction {
  readonly #game: Game;
  readonly #direction: Direction;
  readonly #choices = signal<readonly Choice[]>([]);
  readonly #shownSince = new WeakMap<RecordedStep, number>();
  #known: number;

  constructor(game: Game, direction: Direction, known: number) {
    this.#game = game;
    this.#direction = direction;
    this.#known = known;
  }

  /** The presenter's scene, with the choices that it has yet to show. */
  over(presented: Scene): Scene {
    const choices = this.#choices.value.filter((choice) => !isShownIn(presented, choice));
    const { airborne } = presented;
    // Dice that are in the air keep their speed.
    if (airborne && this.#shownSince.has(airborne))
      return { ...presented, flightMs: this.#direction.beatOf(airborne).flightMs };
    return choices.reduce((scene, choice) => this.#with(scene, choice), presented);
  }

  /** Nothing where the move cannot be made now, as at the second half of a double tap. */
  choose(presented: Scene, intent: Intent, at: number): Choice | undefined {
    const scene = this.over(presented);
    const choice = { intent, at, shownSince: performance.now() };
    const step = isSettled(scene) ? stepFor(this.#game, scene.position, choice) : undefined;
    if (!step) return undefined;
    this.#choices.value = [...this.#choices.peek().filter((each) => !isShownIn(presented, each)), choice];
    if (step.move.dice) this.#direction.thrown(step);
    else this.#direction.landed(step);
    return choice;
  }

  /** Meets the choices with the game's stored moves. False where another move has taken the place of one. */
  confirm(steps: readonly RecordedStep[]): boolean {
    let holds = true;
    for (const [ahead, step] of steps.slice(this.#known).entries()) {
      const choice = this.#choices
        .peek()
        .find(({ intent, index }) => index === undefined && intent.seat === step.move.seat);
      if (!choice) continue;
      if (this.#game.key(choice.intent) === this.#game.key(step.move)) {
        choice.index = this.#known + ahead;
        this.#shownSince.set(step, choice.shownSince);
      } else holds = !this.takeBack(choice);
    }
    this.#known = steps.length;
    return holds;
  }

  /** With those that built on it. False where it has been stored after all, or was taken back before. */
  takeBack(choice: Choice): boolean {
    const place = this.#choices.peek().indexOf(choice);
    if (place < 0 || choice.index !== undefined) return false;
    this.#choices.value = this.#choices.peek().slice(0, place);
    return true;
  }

  beatOf(step: RecordedStep): Beat {
    const beat = this.#direction.beatOf(step);
    const since = this.#shownSince.get(step);
    if (since === undefined) return beat;
    const begun = step.move.dice ? "flightMs" : "lingerMs";
    return { ...beat, [begun]: Math.max(0, beat[begun] - (performance.now() - since)) };
  }

  thrown(step: RecordedStep): void {
    if (!this.#shownSince.has(step)) this.#direction.thrown(step);
  }

  landed(step: RecordedStep): void {
    if (step.move.dice || !this.#shownSince.has(step)) this.#direction.landed(step);
  }

  #with(scene: Scene, choice: Choice): Scene {
    const step = isSettled(scene) ? stepFor(this.#game, scene.position, choice) : undefined;
    if (!step) return scene;
    const { flightMs, lingerMs } = this.#direction.beatOf(step);
    if (step.move.dice) return { ...scene, airborne: step, flightMs };
    // A result is the table's to announce.
    const lingering = lingerMs > 0 || isOver(step.position);
    return { position: step.position, steps: [...scene.steps, step], airborne: null, lingering };
  }
}
