import type { Lease, Write } from "@dice-night/table";
import type { CompiledQuery } from "kysely";
import { errorText } from "../fault.ts";
import { log } from "../ops/log.ts";
import { metrics } from "../ops/metrics.ts";
import { insertMoves, isAmong, selectLostLeases } from "./hot-queries.ts";
import type { Database, Row, Statement } from "./schema.ts";

/** Bounds how long one commit keeps its locks. */
const MAX_ENTRIES_PER_COMMIT = 1000;

/** A commit costs as much as several moves. So once this many tables write within a moment, the next waits a moment. */
const CROWD = 16;
const MOMENT_MS = 25;

/** One party's part of a commit. */
interface Entry {
  /** Where there is one, the entry is stored only while it holds. */
  readonly lease?: Lease;
  readonly statements: readonly Statement[];
  /** The moves of all entries go into one statement. */
  readonly moves?: Write["moves"];
}

/** Stores entries in one transaction. Each gets the rows of its last statement, but for those whose lease is lost. */
async function commit(database: Database, entries: readonly Entry[]): Promise<Map<Entry, Row[]>> {
  const { dialect } = database;
  const leases = entries.flatMap(({ lease }) => lease ?? []);
  const statements = entries.flatMap((entry) => entry.statements);
  const moves = entries.flatMap((entry) => entry.moves ?? []);
  if (moves.length > 0) statements.push(insertMoves(dialect, moves));

  const unless = leases.length > 0 ? selectLostLeases(dialect, leases) : undefined;
  const { obstacles, results } = await database.transact({ unless, statements });
  if (obstacles.length > 0) {
    const held = entries.filter(({ lease }) => !lease || !isAmong(obstacles, lease));
    return commit(database, held);
  }
  return new Map(entries.map((entry) => [entry, results.splice(0, entry.statements.length).at(-1) ?? []]));
}

interface Waiting {
  readonly entry: Entry;
  resolve(rows: Row[] | undefined): void;
  reject(error: unknown): void;
}

/** Gathers what a process writes into one commit at a time, so that all share the wait for the disk. */
export class SharedCommits {
  private readonly database: Database;
  private readonly waiting: Waiting[] = [];
  private busy = false;
  private failing = false;
  private moment = { since: 0, writers: new Set<Lease | undefined>() };
  private gatherUntil = 0;

  constructor(database: Database) {
    this.database = database;
  }

  /** Resolves with nothing where the entry's lease is lost. */
  add(entry: Entry): Promise<Row[] | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ entry, resolve, reject });
      this.schedule();
    });
  }

  /**
   * Stores, whole or not at all, what needs no lease, and resolves with the rows of the last statement. It may have to
   * wait for another process's lock, so it stays out of the moves' commit where there can be other processes.
   */
  async run<Result>(...statements: [...Statement[], CompiledQuery<Result>]): Promise<Result[]> {
    const { transactAside } = this.database;
    if (!transactAside) return (await this.add({ statements })) as Result[];
    return (await transactAside({ statements })).results.at(-1) as Result[];
  }

  /** The same for any number of statements, whose rows nobody needs. */
  async runAll(statements: readonly Statement[]): Promise<void> {
    if (statements.length > 0) await (this.database.transactAside?.({ statements }) ?? this.add({ statements }));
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
    const batch = this.waiting.splice(0, MAX_ENTRIES_PER_COMMIT);
    const entries = batch.map(({ entry }) => entry);
    const startedAt = performance.now();
    if (startedAt - this.moment.since > MOMENT_MS) this.moment = { since: startedAt, writers: new Set() };
    for (const { lease } of entries) this.moment.writers.add(lease);
    if (this.moment.writers.size >= CROWD) this.gatherUntil = startedAt + MOMENT_MS;
    try {
      const stored = await commit(this.database, entries);
      metrics.commitSeconds.observe((performance.now() - startedAt) / 1000);
      if (this.failing) log.info("The store takes writes again");
      this.failing = false;
      for (const { entry, resolve } of batch) resolve(stored.get(entry));
    } catch (error) {
      if (!this.failing) log.error({ cause: errorText(error) }, "The store refuses writes");
      this.failing = true;
      for (const { reject } of batch) reject(error);
    }
    this.busy = false;
    this.schedule();
  }
}
