/** Mulberry32. It takes only whole-number arithmetic, so a seed gives the same draws in every browser. */
export class Draws {
  private state = 0;

  /** Neighbouring seeds give unrelated draws. */
  restart(seed: number): void {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** A whole number from 0 up to, but without, `count`. */
  below(count: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * count);
  }
}
