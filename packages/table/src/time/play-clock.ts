import type { Time } from "../ports.ts";

/** Milliseconds of play. */
export class PlayClock {
  private readonly time: Time;
  private banked: number;
  private runningSince: number | null = null;

  constructor(time: Time, startMs: number) {
    this.time = time;
    this.banked = startMs;
  }

  get running(): boolean {
    return this.runningSince !== null;
  }

  now(): number {
    return Math.floor(this.exact());
  }

  run(running: boolean): void {
    if (running === this.running) return;
    this.banked = this.exact();
    this.runningSince = running ? this.time.now() : null;
  }

  rewindTo(ms: number): void {
    this.banked -= Math.max(0, this.exact() - ms);
  }

  advance(ms: number): void {
    this.banked += ms;
  }

  private exact(): number {
    return this.banked + (this.runningSince === null ? 0 : this.time.now() - this.runningSince);
  }
}
