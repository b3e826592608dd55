import { afterAll, beforeAll, describe, it, onTestFinished } from "vitest";
import { findProgram } from "./programs.ts";
import { startServer } from "./server.ts";

/** One server for a whole file; its fields are there once the tests run. */
export function sharedServer(env) {
  const server = {};
  let started = null;
  beforeAll(async () => {
    started = await startServer(env);
    Object.setPrototypeOf(server, started);
  });
  afterAll(() => started?.stop());
  return server;
}

/** A server for the running test alone. */
export async function ownServer(env, options) {
  const server = await startServer(env, options);
  onTestFinished(() => server.stop());
  return server;
}

/** A suite that needs more than Node. Without that it is skipped, and the run ends with the advice; in CI it fails. */
export function describeIf(isInstalled, advice, name, suite) {
  if (isInstalled) return describe(name, suite);
  if (!process.env.CI) return describe.skip(name, { meta: { lacks: advice } }, suite);
  return it(name, () => {
    throw new Error(`"${name}" ${advice}`);
  });
}

export function describeWith(programs, howToGet, name, suite) {
  const missing = programs.filter((program) => !findProgram(program));
  return describeIf(missing.length === 0, `needs ${missing.join(", ")}: ${howToGet}`, name, suite);
}
