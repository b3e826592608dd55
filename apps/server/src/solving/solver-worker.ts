import { parentPort } from "node:worker_threads";
import { Refusal } from "@dice-night/engine";
import { type Job, type Reply, runJob } from "./errands.ts";

function replyTo(job: Job): Reply {
  try {
    return { result: runJob(job) };
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.reason, message: error.message };
    throw error;
  }
}

parentPort?.on("message", (job: Job) => parentPort?.postMessage(replyTo(job)));
