import type { Worker } from "node:worker_threads";
import { Refusal } from "@dice-night/engine";
import { Objected } from "@dice-night/protocol";
import { oneForEach } from "../limits/by-key.ts";
import { Usage } from "../limits/turns.ts";
import { startThreadBeside } from "../start-thread.ts";
import type { Errand, OutcomeOf, Reply } from "./solver-worker.ts";

/** An address's use of a lane counts against it for about this long. */
const FADE_MS = 60_000;

/** A game goes before the lobby and reviews, until its address has had this much more of the lane than theirs. */
const HEAD_START_MS = 20_000;

export interface LaneKind {
  /** How many jobs one address may have in the lane, beside those of its games. */
  readonly room: number;
  /** How long its thread outlives the last job. */
  readonly idleMs: number;
  /** Its jobs take longer than starting a thread, so one is cut short when it is unwanted or in a game's way. */
  readonly interrupts: boolean;
}

/** Whoever waits for a job. */
export interface Asker {
  address(): string;
  readonly isGame: boolean;
}

interface Task {
  readonly job: Errand;
  readonly key: string | undefined;
  readonly askers: Set<Asker>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export const busy = () => new Objected({ cause: "solverBusy" });

const isForGame = ({ askers }: Task) => [...askers].some(({ isGame }) => isGame);

const isAskedBy = ({ askers }: Task, address: string) =>
  [...askers].some((asker) => !asker.isGame && asker.address() === address);

/** Runs jobs one at a time on a thread of its own. The address that has had least of it goes first. */
export class Lane {
  closed = false;
  private readonly kind: LaneKind;
  /** In their order of arrival, the running one included. */
  private readonly tasks = new Set<Task>();
  private readonly usageOf = oneForEach(() => new Usage(FADE_MS));
  private running: { readonly task: Task; readonly payer: Asker; readonly since: number } | undefined;
  private thread: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(kind: LaneKind) {
    this.kind = kind;
  }

  /** Adds the asker to the job with this key. False where none is under way. */
  join(key: string, asker: Asker): boolean {
    const task = [...this.tasks].find((candidate) => candidate.key === key);
    if (!task) return false;
    if (asker.isGame || !isAskedBy(task, asker.address())) task.askers.add(asker);
    this.advance();
    return true;
  }

  hasRoomFor(asker: Asker): boolean {
    const own = asker.isGame ? [] : [...this.tasks].filter((task) => isAskedBy(task, asker.address()));
    return !this.closed && own.length < this.kind.room;
  }

  /** Throws at once where there is no room. */
  run<Sent extends Errand>(job: Sent, asker: Asker, key?: string): Promise<OutcomeOf<Sent>> {
    if (!this.hasRoomFor(asker)) throw busy();
    return new Promise((resolve, reject) => {
      const askers = new Set([asker]);
      this.tasks.add({ job, key, askers, resolve: (result) => resolve(result as OutcomeOf<Sent>), reject });
      this.advance();
    });
  }

  /** A job that nobody waits for any more is refused. */
  withdraw(asker: Asker): void {
    for (const task of this.tasks) {
      if (!task.askers.delete(asker) || task.askers.size > 0) continue;
      if (task === this.running?.task) {
        if (!this.kind.interrupts) continue;
        void this.endThread();
      }
      this.tasks.delete(task);
      task.reject(busy());
    }
    this.advance();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.idleTimer);
    for (const task of this.tasks) task.reject(busy());
    this.tasks.clear();
    await this.endThread();
  }

  private nextInLine(): { task: Task; payer: Asker } | undefined {
    const now = performance.now();
    let next: { task: Task; payer: Asker; rank: number } | undefined;
    for (const task of this.tasks) {
      for (const payer of task.askers) {
        const rank = this.usageOf(payer.address()).at(now) + (payer.isGame ? 0 : HEAD_START_MS);
        if (!next || rank < next.rank) next = { task, payer, rank };
      }
    }
    return next;
  }

  private advance(): void {
    const { running } = this;
    if (running && (!this.kind.interrupts || isForGame(running.task))) return;
    const next = this.nextInLine();
    if (running && !next?.payer.isGame) return;
    // A job that is cut short keeps its place, and starts over.
    if (running) void this.endThread();
    clearTimeout(this.idleTimer);
    if (next) {
      this.running = { ...next, since: performance.now() };
      this.thread ??= this.newThread();
      this.thread.postMessage(next.task.job);
    } else if (this.thread) {
      this.idleTimer = setTimeout(() => this.endThread(), this.kind.idleMs).unref();
    }
  }

  private newThread(): Worker {
    const thread = startThreadBeside(import.meta.url, "solver-worker");
    thread.on("message", (reply: Reply) => {
      if (thread !== this.thread) return;
      const task = this.takeRunning();
      if ("result" in reply) task?.resolve(reply.result);
      else task?.reject(new Refusal(reply.reason, reply.message));
    });
    thread.on("error", (error) => {
      if (thread !== this.thread) return;
      this.thread = undefined;
      this.takeRunning()?.reject(error);
    });
    return thread;
  }

  private takeRunning(): Task | undefined {
    const task = this.running?.task;
    if (task) this.tasks.delete(task);
    this.settleUp();
    this.advance();
    return task;
  }

  private settleUp(): void {
    const { running } = this;
    const now = performance.now();
    if (running) this.usageOf(running.payer.address()).add(now - running.since, now);
    this.running = undefined;
  }

  private async endThread(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    this.settleUp();
    await thread?.terminate();
  }
}

/** So that nothing waits behind work of a larger kind. */
export interface Lanes {
  /** Reviews and small odds. */
  readonly quick: Lane;
  /** Small solves for games. */
  readonly small: Lane;
  readonly large: Lane;
}
