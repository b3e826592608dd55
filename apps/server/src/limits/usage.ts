/** Time that someone has taken of a thread lately, in milliseconds. It fades, so that old use is forgiven. */
export class Usage {
  private readonly fadeMs: number;
  private ms = 0;
  private updatedAt = 0;

  constructor(fadeMs: number) {
    this.fadeMs = fadeMs;
  }

  at(now: number): number {
    return this.ms * Math.exp((this.updatedAt - now) / this.fadeMs);
  }

  add(ms: number, now: number): void {
    this.ms = this.at(now) + ms;
    this.updatedAt = now;
  }
}
