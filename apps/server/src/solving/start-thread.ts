import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

/** A thread does not inherit the loader that runs its parent from source, so it brings its own. */
const FROM_SOURCE = `
  const { loader, source } = require("node:worker_threads").workerData;
  require(loader).tsImport(source, source);
`;

/** Starts the bundled worker that lies beside this chunk, or its source in development and tests. */
export function startThread(): Worker {
  const here = import.meta.url;
  if (!here.endsWith(".ts")) return new Worker(new URL("solver-worker.js", here));
  const workerData = {
    loader: createRequire(here).resolve("tsx/esm/api"),
    source: new URL("solver-worker.ts", here).href,
  };
  return new Worker(FROM_SOURCE, { eval: true, workerData });
}
