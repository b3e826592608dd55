import { Counts } from "./by-key.ts";

/** Counts a table's connections, and each token that is on its way to one. Asking again takes no second place. */
export class Headcount {
  private readonly most: number;
  private readonly connected = new Counts();
  /** Until when each is expected, the earliest first. */
  private readonly expected = new Map<string, number>();

  constructor(most: number) {
    this.most = most;
  }

  get isFull(): boolean {
    return this.connected.total >= this.most;
  }

  /** Counting the places that are kept for others. */
  isFullFor(tokenHash: string): boolean {
    for (const [other, until] of this.expected) {
      if (until > performance.now()) break;
      this.expected.delete(other);
    }
    const hasPlace = this.expected.has(tokenHash) || this.connected.of(tokenHash) > 0;
    return this.connected.total + (hasPlace ? 0 : this.expected.size) >= this.most;
  }

  expect(tokenHash: string, forMs: number): void {
    this.expected.delete(tokenHash);
    if (this.connected.of(tokenHash) === 0) this.expected.set(tokenHash, performance.now() + forMs);
  }

  arrive(tokenHash: string): void {
    this.expected.delete(tokenHash);
    this.connected.add(tokenHash, 1);
  }

  leave(tokenHash: string): void {
    this.connected.add(tokenHash, -1);
  }
}
