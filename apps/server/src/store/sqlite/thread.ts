import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { errorText } from "../../fault.ts";
import { startThreadBeside } from "../../start-thread.ts";
import type { SqliteConnection } from "./connection.ts";

type Methods = Pick<SqliteConnection, keyof SqliteConnection> & { open(path: string): void };

export interface Call {
  readonly method: keyof Methods;
  readonly args: readonly unknown[];
}

export type Answer = { result: unknown } | { failure: { message: string; code: string | undefined } };

/** libsql has no binary for this system, or it was not installed. */
export class SqliteMissing extends Error {}

/** A `SqliteConnection` in a thread, so that neither a slow disk nor a long read stops the event loop. */
export class SqliteThread {
  private readonly worker: Worker;
  /** Answers come in the order of the calls. */
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private ended: Answer | undefined;
  private lastTurn: Promise<void> = Promise.resolve();

  private constructor(worker: Worker) {
    this.worker = worker;
    worker.on("message", (answer: Answer) => this.waiting.shift()?.(answer));
    worker.on("error", (error) => this.end(errorText(error)));
    worker.on("exit", () => this.end("The database is closed"));
  }

  static async open(path: string): Promise<SqliteThread> {
    const worker = startThreadBeside(import.meta.url, "sqlite-worker");
    await once(worker, "message").catch((error) => {
      throw new SqliteMissing(errorText(error).split(/\r?\n/)[0], { cause: error });
    });
    const thread = new SqliteThread(worker);
    await thread.call("open", path).catch(async (error) => {
      await thread.close();
      throw error;
    });
    return thread;
  }

  call<Method extends keyof Methods>(
    method: Method,
    ...args: Parameters<Methods[Method]>
  ): Promise<ReturnType<Methods[Method]>> {
    return new Promise((resolve, reject) => {
      const settle = (answer: Answer) =>
        "failure" in answer
          ? reject(Object.assign(new Error(), answer.failure))
          : resolve(answer.result as ReturnType<Methods[Method]>);
      if (this.ended) return settle(this.ended);
      this.worker.postMessage({ method, args } satisfies Call);
      this.waiting.push(settle);
    });
  }

  /** Waits until the connection is free, and keeps it until the returned function is called. */
  takeTurn(): Promise<() => void> {
    return new Promise((resolve) => {
      this.lastTurn = this.lastTurn.then(() => new Promise((release) => resolve(release)));
    });
  }

  /** libsql's `close` leaves a file open while any of its statements awaits collection. A thread's end frees them all. */
  async close(): Promise<void> {
    await this.lastTurn;
    await this.worker.terminate();
  }

  private end(message: string): void {
    this.ended ??= { failure: { message, code: undefined } };
    for (const settle of this.waiting.splice(0)) settle(this.ended);
  }
}
