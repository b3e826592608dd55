import { parentPort } from "node:worker_threads";
import { Refusal } from "@dice-night/engine";
import { type Errand, type Reply, runErrand } from "./errands.ts";

function replyTo(errand: Errand): Reply {
  try {
    return { result: runErrand(errand) };
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.reason, message: error.message };
    throw error;
  }
}

parentPort?.on("message", (errand: Errand) => parentPort?.postMessage(replyTo(errand)));
