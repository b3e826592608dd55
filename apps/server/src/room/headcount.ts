/** Counts a table's connections, and each token that is on its way to one. Asking again takes no second place. */
export class Headcount {
  connections = 0;
  private readonly connected = new Map<string, number>();
  /** Until when each is expected, the earliest first. */
  private readonly expected = new Map<string, number>();

  /** The places that are taken, as far as this token is concerned. */
  before(tokenHash: string): number {
    for (const [other, until] of this.expected) {
      if (until > performance.now()) break;
      this.expected.delete(other);
    }
    const hasPlace = this.expected.has(tokenHash) || this.connected.has(tokenHash);
    return this.connections + (hasPlace ? 0 : this.expected.size);
  }

  expect(tokenHash: string, forMs: number): void {
    this.expected.delete(tokenHash);
    if (!this.connected.has(tokenHash)) this.expected.set(tokenHash, performance.now() + forMs);
  }

  arrive(tokenHash: string): void {
    this.expected.delete(tokenHash);
    this.count(tokenHash, 1);
  }

  leave(tokenHash: string): void {
    this.count(tokenHash, -1);
  }

  private count(tokenHash: string, change: number): void {
    const count = (this.connected.get(tokenHash) ?? 0) + change;
    if (count > 0) this.connected.set(tokenHash, count);
    else this.connected.delete(tokenHash);
    this.connections += change;
  }
}
