import type { Lease, Write } from "@dice-night/table";
import { errorText } from "../fault.ts";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";

/** Bounds how long one commit keeps its locks and, on SQLite, the event loop. */
const MAX_WRITES_PER_COMMIT = 1000;

/** A commit costs as much as several moves. So once this many tables write within a moment, the next waits a moment. */
const CROWD = 8;
const MOMENT_MS = 10;

interface Waiting {
  readonly write: Write;
  resolve(held: boolean): void;
  reject(error: unknown): void;
}

/** Gathers the writes of all tables into one commit at a time, so that they share the wait for the disk. */
export class SharedCommits {
  private readonly commit: (writes: readonly Write[]) => Promise<boolean[]>;
  private readonly waiting: Waiting[] = [];
  private busy = false;
  private failing = false;
  private moment = { since: 0, writers: new Set<Lease>() };
  private gatherUntil = 0;

  constructor(commit: (writes: readonly Write[]) => Promise<boolean[]>) {
    this.commit = commit;
  }

  write(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      this.schedule();
    });
  }

  /** An immediate runs after every socket that is ready has been read, so their moves get in. */
  private schedule(): void {
    if (this.busy || this.waiting.length === 0) return;
    this.busy = true;
    const gatherMs = this.gatherUntil - performance.now();
    if (gatherMs >= 1) setTimeout(() => this.flush(), gatherMs);
    else setImmediate(() => this.flush());
  }

  private async flush(): Promise<void> {
    const batch = this.waiting.splice(0, MAX_WRITES_PER_COMMIT);
    const startedAt = performance.now();
    if (startedAt - this.moment.since > MOMENT_MS) this.moment = { since: startedAt, writers: new Set() };
    for (const { write } of batch) this.moment.writers.add(write.lease);
    if (this.moment.writers.size >= CROWD) this.gatherUntil = startedAt + MOMENT_MS;
    try {
      const held = await this.commit(batch.map(({ write }) => write));
      metrics.commitSeconds.observe((performance.now() - startedAt) / 1000);
      if (this.failing) log.info("The store takes writes again");
      this.failing = false;
      for (const [index, { resolve }] of batch.entries()) resolve(held[index] === true);
    } catch (error) {
      if (!this.failing) log.error({ cause: errorText(error) }, "The store refuses writes");
      this.failing = true;
      for (const { reject } of batch) reject(error);
    }
    this.busy = false;
    this.schedule();
  }
}
