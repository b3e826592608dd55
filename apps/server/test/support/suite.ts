import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startServer } from "./server.ts";

/** One server for a whole file; its fields are there once the tests run. */
export function sharedServer(env) {
  const server = {};
  let started;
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
