import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

const [, SOURCE] = readFileSync(new URL("../../../../docs/protocol.md", import.meta.url), "utf8").match(
  /```js\n(.*?)```/s,
);

/** Runs the manual's bot, as printed, to the end of a game, and returns that game's id. */
export async function runExampleBot(url, { code = [], nodeFlags = [], env } = {}) {
  const args = [...nodeFlags, "--input-type=module", "--eval", SOURCE, "bot.mjs", url, code].flat();
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: new URL("../..", import.meta.url),
    env,
    timeout: 120_000,
  });
  return stdout.match(/\/games\/([\w-]+): /)[1];
}
