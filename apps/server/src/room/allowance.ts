/** A token bucket. Every message passes one, so it is synchronous and allocates nothing. */
export class Allowance {
  private readonly perSecond: number;
  private readonly burst: number;
  private left: number;
  private updatedAt = performance.now();

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.left = burst;
  }

  take(cost = 1): boolean {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.updatedAt) / 1000) * this.perSecond);
    this.updatedAt = now;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}
