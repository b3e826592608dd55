import type { Position, RecordedStep } from "@dice-night/engine";
import { batch, type Signal, signal } from "@preact/signals";
import type { Scene } from "./scene.ts";

/** With more moves waiting for their time than this, each is shown faster. */
const SPEED_UP_BEHIND = 3;
/** With more than this, the oldest are passed over. */
const SKIP_BEHIND = 12;

/** The time that a move takes on a screen. */
export interface Beat {
  /** For how long its dice are in the air. */
  readonly flightMs: number;
  readonly lingerMs: number;
  /** A pause that everyone shares, and so is neither sped up nor hurried past. */
  readonly isBreak?: boolean;
}

export interface Direction {
  beatOf(step: RecordedStep): Beat;
  thrown(step: RecordedStep): void;
  landed(step: RecordedStep): void;
}

const NO_TIME: Beat = { flightMs: 0, lingerMs: 0 };

const takesTime = ({ flightMs, lingerMs }: Beat) => flightMs + lingerMs > 0;

/** Shows moves one after another at a pace that people can follow. The table never waits for it. */
export class Presenter {
  readonly scene: Signal<Scene>;

  readonly #start: Position;
  readonly #direction: Direction;
  #steps: readonly RecordedStep[];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isHurried = false;

  constructor(start: Position, steps: readonly RecordedStep[], direction: Direction) {
    this.#start = start;
    this.#steps = steps;
    this.#direction = direction;
    this.scene = signal(this.#sceneAfter(steps.length));
  }

  /** `steps` continues the steps given before. */
  advanceTo(steps: readonly RecordedStep[]): void {
    this.#steps = steps;
    if (this.#timer === undefined) this.#showNext();
  }

  jumpTo(steps: readonly RecordedStep[]): void {
    this.stop();
    this.#steps = steps;
    this.scene.value = this.#sceneAfter(steps.length);
  }

  /** Ends what is being shown, and gives bots no time until a person has moved. */
  hurry(): void {
    this.#isHurried = true;
    this.#showNext();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #sceneAfter(count: number): Scene {
    const steps = count === this.#steps.length ? this.#steps : this.#steps.slice(0, count);
    return { position: steps.at(-1)?.position ?? this.#start, steps, airborne: null, lingering: false };
  }

  #beatOf(step: RecordedStep): Beat {
    this.#isHurried &&= step.move.by !== undefined;
    const beat = this.#direction.beatOf(step);
    if (!this.#isHurried) return beat;
    return beat.isBreak ? { ...beat, flightMs: 0 } : NO_TIME;
  }

  #showNext(): void {
    this.stop();
    const shown = this.scene.peek().steps.length;
    const beats = this.#steps.slice(shown).map((step) => this.#direction.beatOf(step));
    // A screen that is a whole round behind goes straight to the end of that round.
    const overtaken =
      beats.filter(({ isBreak }) => isBreak).length > 1 ? beats.findLastIndex(({ isBreak }) => isBreak) : 0;
    let waiting = beats.filter(takesTime).length;
    batch(() => {
      for (const [ahead, step] of this.#steps.slice(shown).entries()) {
        const beat = this.#beatOf(step);
        const isSkipped = ahead < overtaken || (waiting > SKIP_BEHIND && !beat.isBreak);
        if (takesTime(beat) && !isSkipped) return this.#perform(shown + ahead, step, beat, waiting);
        if (takesTime(beats[ahead] ?? NO_TIME)) waiting--;
        else if (beats.length - ahead <= SKIP_BEHIND) this.#passBy(step);
      }
      this.scene.value = this.#sceneAfter(this.#steps.length);
    });
  }

  #passBy(step: RecordedStep): void {
    if (step.move.dice) this.#direction.thrown(step);
    this.#direction.landed(step);
  }

  #perform(index: number, step: RecordedStep, { flightMs, lingerMs, isBreak }: Beat, waiting: number): void {
    const speed = Math.max(1, waiting / SPEED_UP_BEHIND);
    const land = () => {
      this.scene.value = { ...this.#sceneAfter(index + 1), lingering: lingerMs > 0 };
      this.#direction.landed(step);
      if (lingerMs === 0) this.#showNext();
      else this.#timer = setTimeout(() => this.#showNext(), isBreak ? lingerMs : lingerMs / speed);
    };
    if (step.move.dice) this.#direction.thrown(step);
    if (flightMs === 0) {
      land();
      return;
    }
    this.scene.value = { ...this.#sceneAfter(index), airborne: step, flightMs: flightMs / speed };
    this.#timer = setTimeout(land, flightMs / speed);
  }
}
