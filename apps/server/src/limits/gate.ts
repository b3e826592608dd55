import { Counts } from "./by-key.ts";

/** Lets only so much work be under way, in all and for each address. The rest waits, and addresses take turns. */
export class Gate {
  private readonly most: number;
  private readonly mostForEach: number;
  private readonly inside = new Counts();
  /** The address whose turn is next comes first. */
  private readonly waiting = new Map<string, Set<() => void>>();

  constructor(most: number, mostForEach: number) {
    this.most = most;
    this.mostForEach = mostForEach;
  }

  async pass<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((enter) => {
      this.waiting.set(address, (this.waiting.get(address) ?? new Set()).add(enter));
      this.admit();
    });
    try {
      return await work();
    } finally {
      this.inside.add(address, -1);
      this.admit();
    }
  }

  private admit(): void {
    // An address that is put back comes up again in this same loop, after the others.
    for (const [address, entrants] of this.waiting) {
      if (this.inside.total >= this.most) return;
      const [enter] = entrants;
      if (!enter || this.inside.of(address) >= this.mostForEach) continue;
      entrants.delete(enter);
      this.waiting.delete(address);
      if (entrants.size > 0) this.waiting.set(address, entrants);
      this.inside.add(address, 1);
      enter();
    }
  }
}
