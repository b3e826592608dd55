#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { errorCode, Fault } from "./fault.ts";

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") throw error;
});

const OLDEST_NODE = "20.19";

try {
  const { node } = process.versions;
  if (node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
    throw new Fault(
      `Install the current Node from https://nodejs.org and try again, because Dice Night needs ${OLDEST_NODE} or later, and this is ${node}.`,
    );
  }
  // An older Node would fail on loading it.
  const { createProgram } = await import("./cli/program.ts");
  await createProgram(fileURLToPath(new URL("web", import.meta.url))).parseAsync();
} catch (error) {
  if (!(error instanceof Fault)) throw error;
  console.error(error.message);
  process.exit(1);
}
