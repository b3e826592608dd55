import { execFile } from "node:child_process";
import { BIN } from "./server.ts";

/** Runs `dice-night` to its end. `lines` parses what `--json` prints. `command` is what Node is given first. */
export function diceNight(args, env = {}, command = [BIN], typed = "") {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [...command, ...args],
      { env: { HOST: "127.0.0.1", ...env } },
      (error, stdout, stderr) => {
        const lines = () =>
          stdout
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line));
        resolve({ status: error?.code ?? 0, stdout, stderr, lines });
      },
    ).stdin.end(typed);
  });
}
