import type { Position } from "@dice-night/engine";
import { signal } from "@preact/signals";

export interface ChancesQuestion {
  readonly game: string;
  readonly position: Position;
}

/** Each side's chance to win in one game, from a worker. A slow device skips positions rather than fall behind. */
export class ChanceFeed {
  /** Of the latest position that has been answered. Without a worker there are none: play must not stutter for them. */
  readonly chances = signal<readonly number[] | "unavailable" | undefined>(undefined);

  readonly #game: string;
  #worker: Worker | undefined;
  #isBusy = false;
  #next: Position | undefined;

  constructor(game: string) {
    this.#game = game;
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
    this.#worker.postMessage({ game: this.#game, position: this.#next } satisfies ChancesQuestion);
    this.#next = undefined;
  }

  #start(): Worker {
    const worker = new Worker(new URL("./chances-worker.ts", import.meta.url), { type: "module" });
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
