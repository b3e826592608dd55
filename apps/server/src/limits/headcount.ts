import { Counts } from "./by-key.ts";

/** Counts a table's connections, and each token that is on its way to one. Asking again takes no second place. */
export class Headcount {
  private readonly connected = new Counts();
  /** Until when each is expected, the earliest first. */
  private readonly expected = new Map<string, number>();

  get connections(): number {
    return this.connected.total;
  }

  /** The places that are taken, as far as this token is concerned. */
  before(tokenHash: string): number {
    for (const [other, until] of this.expected) {
      if (until > performance.now()) break;
      this.expected.delete(other);
    }
    const hasPlace = this.expected.has(tokenHash) || this.connected.of(tokenHash) > 0;
    return this.connections + (hasPlace ? 0 : this.expected.size);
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
