import { sql } from "kysely";
import type { Database } from "./schema.ts";
import type { SharedCommits } from "./shared-commits.ts";

const BEAT_MS = 5000;

/** A longer silence of all processes was an outage. */
const LONGEST_GAP_MS = 2 * BEAT_MS;

/**
 * Milliseconds during which some process has been serving this database. It charges a race with the time that its
 * table spent out of memory, but not with the server's downtime, and it ages idle tables whatever the calendar says.
 * A crash loses one beat at most.
 */
export class Uptime {
  private readonly db: Database["db"];
  private readonly commits: SharedCommits;
  private known = { upMs: 0, at: 0 };
  private timer: NodeJS.Timeout | undefined;

  constructor({ db }: Database, commits: SharedCommits) {
    this.db = db;
    this.commits = commits;
  }

  readonly now = (): number =>
    Math.floor(this.known.upMs + Math.min(performance.now() - this.known.at, LONGEST_GAP_MS));

  /** For a command that touches tables beside a server, or without one. */
  async read(): Promise<void> {
    const { up_ms: upMs } = await this.db.selectFrom("uptime").select("up_ms").executeTakeFirstOrThrow();
    this.known = { upMs, at: performance.now() };
  }

  async start(): Promise<void> {
    // However short the time since the last beat, nobody may have been serving in it.
    await this.beat(0);
    // A store that is down is an outage, which the missing beats record.
    this.timer = setInterval(() => this.beat(LONGEST_GAP_MS).catch(() => {}), BEAT_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.beat(LONGEST_GAP_MS).catch(() => {});
  }

  private async beat(longestGapMs: number): Promise<void> {
    const date = Date.now();
    const gap = sql`cast(${date} as bigint) - beat_at`;
    const update = this.db
      .updateTable("uptime")
      .set({ up_ms: sql`up_ms + case when ${gap} between 0 and ${longestGapMs} then ${gap} else 0 end`, beat_at: date })
      .returning("up_ms")
      .compile();
    for (const { up_ms: upMs } of await this.commits.run(update)) this.known = { upMs, at: performance.now() };
  }
}
