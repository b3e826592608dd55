import type { Position } from "@dice-night/engine";
import { signal } from "@preact/signals";

/** Each side's chance to win in one game, from a worker. A slow device skips positions rather than fall behind. */
export class ChanceFeed {
  /** Of the latest position that has been answered. Without a worker there are none: play must not stutter for them. */
  readonly chances = signal<readonly number[] | "unavailable" | undefined>(undefined);

  readonly #newWorker: () => Worker;
  #worker: Worker | undefined;
  #isBusy = false;
  #next: Position | undefined;

  constructor(newWorker: () => Worker) {
    this.#newWorker = newWorker;
  }

  follow(position: Position): void {
    this.#next = position;
    try {
      this.#askNext();
    } catch {
      this.#giveUp();
    }
  }

  stop(): void {
    this.#worker?.terminate();
  }

  #askNext(): void {
    if (this.#isBusy || !this.#next) return;
    this.#isBusy = true;
    this.#worker ??= this.#start();
    this.#worker.postMessage(this.#next);
    this.#next = undefined;
  }

  #start(): Worker {
    const worker = this.#newWorker();
    worker.onmessage = ({ data }: MessageEvent<number[]>) => {
      this.chances.value = data;
      this.#isBusy = false;
      this.#askNext();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#giveUp();
    };
    return worker;
  }

  #giveUp(): void {
    this.stop();
    this.chances.value = "unavailable";
  }
}
