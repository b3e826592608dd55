import type { Position, RecordedStep } from "@dice-night/engine";
import { type Signal, signal } from "@preact/signals";
import type { Scene } from "./scene.ts";

/** With more moves waiting than this, each is shown faster. */
const HURRY_BEHIND = 3;
/** With more than this, the oldest are passed over. */
const SKIP_BEHIND = 12;

export interface Direction {
  /** How long the step's dice are in the air. */
  flightMs(step: RecordedStep): number;
  lingerMs(step: RecordedStep): number;
  thrown(step: RecordedStep): void;
  landed(step: RecordedStep): void;
}

/** Shows moves one after another at a pace that people can follow. The server never waits for it. */
export class Presenter {
  readonly scene: Signal<Scene>;

  readonly #start: Position;
  readonly #direction: Direction;
  #steps: readonly RecordedStep[];
  #timer: ReturnType<typeof setTimeout> | undefined;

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

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #sceneAfter(count: number): Scene {
    const steps = this.#steps.slice(0, count);
    return { position: steps.at(-1)?.position ?? this.#start, steps, airborne: null, lingering: false };
  }

  #after(delay: number, next: () => void): void {
    this.stop();
    if (delay > 0) this.#timer = setTimeout(next, delay);
    else next();
  }

  #showNext(): void {
    this.stop();
    const index = Math.max(this.scene.peek().steps.length, this.#steps.length - SKIP_BEHIND);
    const step = this.#steps[index];
    this.scene.value = { ...this.#sceneAfter(index), airborne: step?.move.dice ? step : null };
    if (!step) return;
    const behind = () => Math.max(1, (this.#steps.length - index) / HURRY_BEHIND);
    if (step.move.dice) this.#direction.thrown(step);
    this.#after(step.move.dice ? this.#direction.flightMs(step) / behind() : 0, () => {
      const linger = this.#direction.lingerMs(step) / behind();
      this.scene.value = { ...this.#sceneAfter(index + 1), lingering: linger > 0 };
      this.#direction.landed(step);
      this.#after(linger, () => this.#showNext());
    });
  }
}
