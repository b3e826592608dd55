import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { METRICS_TOKEN, scratchDir } from "./server.ts";

export const databaseFile = ({ dataDir }) => join(dataDir, "dice-night.sqlite");

export const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;

export const askMetrics = (url, token = METRICS_TOKEN) => fetch(url, { headers: { Authorization: `Bearer ${token}` } });

export const metric = async ({ url }, name) =>
  Number((await (await askMetrics(`${url}/metrics`)).text()).match(`\\n${name} (\\S+)`)[1]);

/** A folder for the running test alone. */
export function ownFolder() {
  const folder = scratchDir();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** In a process of its own, since libsql would keep the file open in this one. */
export function runSql(file, statements) {
  const script = `new (require("libsql"))(process.argv[1]).exec(process.argv[2])`;
  execFileSync(process.execPath, ["-e", script, file, statements], { cwd: new URL("../..", import.meta.url) });
}

/** Node's flags to run a few lines before the command. */
export const preloading = (code) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];

export function expectOneSentence({ status, stderr }, pattern) {
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]+\.\n$/)]);
  expect(stderr).toMatch(pattern);
}
