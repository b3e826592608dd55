/** One timer that only ever moves earlier. Ringing early is harmless, and most moves then touch no timer. */
export class Alarm {
  private timer: NodeJS.Timeout | undefined;
  private dueAt = Infinity;
  private readonly ring: () => void;

  constructor(ring: () => void) {
    this.ring = ring;
  }

  ringWithin(ms: number): void {
    const dueAt = performance.now() + ms;
    if (dueAt >= this.dueAt) return;
    this.cancel();
    this.dueAt = dueAt;
    this.timer = setTimeout(
      () => {
        this.dueAt = Infinity;
        this.ring();
      },
      Math.max(0, Math.ceil(ms)),
    );
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.dueAt = Infinity;
  }
}
