import type { Rate } from "@dice-night/protocol";

/** A token bucket. Every message passes one, so it is synchronous and allocates nothing. */
export class Allowance {
  private readonly rate: Rate;
  private tokens: number;
  private updatedAt = performance.now();

  constructor(rate: Rate) {
    this.rate = rate;
    this.tokens = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    const { burst, perMinute } = this.rate;
    this.tokens = Math.min(burst, this.tokens + ((now - this.updatedAt) / 60_000) * perMinute);
    this.updatedAt = now;
    return this.tokens;
  }

  /** How long until one more can be taken. */
  get msUntilNext(): number {
    return Math.max(0, ((1 - this.left) / this.rate.perMinute) * 60_000);
  }

  take(cost = 1): boolean {
    if (this.left < cost) return false;
    this.tokens -= cost;
    return true;
  }
}
