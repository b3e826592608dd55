import type { Time } from "../ports.ts";

/** One timer that only ever moves earlier. Ringing early is harmless, and most moves then touch no timer. */
export class Alarm {
  private readonly time: Time;
  private readonly ring: () => void;
  private stopTimer: (() => void) | undefined;
  private dueAt = Infinity;

  constructor(time: Time, ring: () => void) {
    this.time = time;
    this.ring = ring;
  }

  ringWithin(ms: number): void {
    const dueAt = this.time.now() + ms;
    if (dueAt >= this.dueAt) return;
    this.cancel();
    this.dueAt = dueAt;
    this.stopTimer = this.time.after(Math.max(0, Math.ceil(ms)), () => {
      this.dueAt = Infinity;
      this.ring();
    });
  }

  cancel(): void {
    this.stopTimer?.();
    this.dueAt = Infinity;
  }
}
