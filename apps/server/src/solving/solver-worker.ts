import { parentPort } from "node:worker_threads";
import { isOver, Refusal, readRecordFile, replay } from "@dice-night/engine";
import { type Job, type Need, needOf, planFor, runJob, type Solution } from "@dice-night/solver";

/** A job on a record's file. Bytes and text cross between threads far more cheaply than its moves would. */
export interface FileErrand {
  readonly kind: "review" | "highlights" | "reckoning";
  readonly file: Uint8Array;
  readonly solution?: Solution;
}

/** What a server's thread is sent. */
export type Errand = Job<"odds"> | Job<"solution"> | FileErrand;

export type OutcomeOf<Sent extends Errand> =
  Sent extends Job<infer Kind> ? ReturnType<typeof runJob<Kind>> : ReturnType<typeof runOnFile>;

/** The answer as text, or else the large solution that it lacks. */
function runOnFile({ kind, file, solution }: FileErrand): { json: string; isOver: boolean } | { lacks: Need } {
  const record = readRecordFile(file);
  const { position } = replay(record);
  const need = needOf(record);
  const plan = planFor(need);
  if (plan.large && !solution) return { lacks: need };
  const answer = runJob({ kind, input: { record, solution: solution ?? plan.run() } });
  return { json: JSON.stringify(answer), isOver: isOver(position) };
}

/** What the thread posts back. A `Refusal` does not survive the crossing as one. */
export type Reply = { readonly result: unknown } | { readonly reason: string; readonly message: string };

function replyTo(errand: Errand): Reply {
  try {
    return { result: "file" in errand ? runOnFile(errand) : runJob<"odds" | "solution">(errand) };
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.reason, message: error.message };
    throw error;
  }
}

parentPort?.on("message", (errand: Errand) => parentPort?.postMessage(replyTo(errand)));
