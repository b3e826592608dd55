import type { Worker } from "node:worker_threads";
import { Refusal } from "@dice-night/engine";
import { Objected } from "@dice-night/protocol";
import type { Job, JobKind, Reply, Results } from "./jobs.ts";
import { startThread } from "./start-thread.ts";

export interface LaneLimits {
  /** How many urgent jobs may be in the lane, and how many others. */
  readonly room: number;
  /** How long its thread outlives the last job. */
  readonly idleMs: number;
}

interface Task {
  readonly job: Job;
  readonly key: string | undefined;
  urgent: boolean;
  resolve(result: Results[JobKind]): void;
  reject(error: unknown): void;
}

export const busy = () => new Objected({ cause: "solverBusy" });

/** Runs jobs one at a time on a thread of its own. An urgent job never waits for one that is not. */
export class Lane {
  private readonly limits: LaneLimits;
  /** In their order of arrival, the running one included. */
  private readonly tasks = new Set<Task>();
  private running: Task | undefined;
  private thread: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(limits: LaneLimits) {
    this.limits = limits;
  }

  hasRoom(urgent: boolean): boolean {
    return !this.closed && [...this.tasks].filter((task) => task.urgent === urgent).length < this.limits.room;
  }

  /** Whether a job is under way with this key. It becomes urgent if the caller's need is, and there is room. */
  join(key: string, urgent: boolean): boolean {
    const task = [...this.tasks].find((candidate) => candidate.key === key);
    if (task && urgent && this.hasRoom(true)) {
      task.urgent = true;
      this.advance();
    }
    return task !== undefined;
  }

  /** Throws at once where there is no room. */
  run<Kind extends JobKind>(job: Job<Kind>, key?: string, urgent = false): Promise<Results[Kind]> {
    if (!this.hasRoom(urgent)) throw busy();
    return new Promise((resolve, reject) => {
      this.tasks.add({ job, key, urgent, resolve: (result) => resolve(result as Results[Kind]), reject });
      this.advance();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.idleTimer);
    for (const task of this.tasks) task.reject(busy());
    this.tasks.clear();
    await this.endThread();
  }

  private advance(): void {
    const tasks = [...this.tasks];
    const next = tasks.find(({ urgent }) => urgent) ?? tasks[0];
    if (this.running && (this.running.urgent || !next?.urgent)) return;
    // A job that is cut short keeps its place, and starts over.
    if (this.running) void this.endThread();
    clearTimeout(this.idleTimer);
    this.running = next;
    if (next) {
      this.thread ??= this.newThread();
      this.thread.postMessage(next.job);
    } else {
      this.idleTimer = setTimeout(() => this.endThread(), this.limits.idleMs).unref();
    }
  }

  private newThread(): Worker {
    const thread = startThread();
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
    const task = this.running;
    if (task) this.tasks.delete(task);
    this.running = undefined;
    this.advance();
    return task;
  }

  private async endThread(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    this.running = undefined;
    await thread?.terminate();
  }
}
