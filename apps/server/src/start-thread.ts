import { Worker } from "node:worker_threads";

/** A thread does not inherit the loader that runs its parent from source, so it finds its own in the checkout. */
const FROM_SOURCE = `
  const { workerData: source } = require("node:worker_threads");
  import("tsx/esm/api").then(({ tsImport }) => tsImport(source, source));
`;

/** Starts the worker that lies beside a module: its bundle, or its source in development and tests. */
export function startThreadBeside(moduleUrl: string, name: string): Worker {
  if (!moduleUrl.endsWith(".ts")) return new Worker(new URL(`${name}.js`, moduleUrl));
  return new Worker(FROM_SOURCE, { eval: true, workerData: new URL(`${name}.ts`, moduleUrl).href });
}
