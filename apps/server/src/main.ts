#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { createProgram } from "./cli/program.ts";
import { errorCode, Fault } from "./fault.ts";

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") throw error;
});

try {
  await createProgram(fileURLToPath(new URL("web", import.meta.url))).parseAsync();
} catch (error) {
  if (!(error instanceof Fault)) throw error;
  console.error(error.message);
  process.exit(1);
}
