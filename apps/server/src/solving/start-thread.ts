import { Worker } from "node:worker_threads";

/** A thread does not inherit the loader that runs its parent from source, so it finds its own in the checkout. */
const FROM_SOURCE = `
  const { workerData: source } = require("node:worker_threads");
  import("tsx/esm/api").then(({ tsImport }) => tsImport(source, source));
`;

/** Starts the bundled worker that lies beside this chunk, or its source in development and tests. */
export function startThread(): Worker {
  const here = import.meta.url;
  if (!here.endsWith(".ts")) return new Worker(new URL("solver-worker.js", here));
  return new Worker(FROM_SOURCE, { eval: true, workerData: new URL("solver-worker.ts", here).href });
}
