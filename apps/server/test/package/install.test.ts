import { execSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { fetchRecord } from "../support/client.ts";
import { runExampleBot } from "../support/example-bot.ts";
import { scratchDir } from "../support/server.ts";
import { ownServer } from "../support/suite.ts";

it("installs from its tarball in an empty folder, and hosts a whole game there", async () => {
  const folder = scratchDir();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const run = (command, cwd = folder) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
  run(`npm pack --pack-destination "${folder}"`, new URL("../../../..", import.meta.url));
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  // Without install scripts, nothing can have been compiled.
  run(`npm install --prefer-offline --ignore-scripts ./${tarball}`);

  const installed = join(folder, "node_modules", "dice-night");
  const { version, bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  expect(run("npx --no-install dice-night --version").trim()).toBe(version);

  const server = await ownServer({}, { command: [process.execPath, join(installed, bin["dice-night"])] });
  const [, script] = (await (await fetch(server.url)).text()).match(/src="(\/assets\/[^"]+)"/);
  expect((await fetch(server.url + script)).status).toBe(200);
  const id = await runExampleBot(server.url);
  expect((await fetchRecord(server, id)).fairness.secret).toHaveLength(64);
  // A review runs in a worker thread, which the package must have brought along.
  await expect
    .poll(async () => (await (await fetch(`${server.url}/api/games/${id}/review`)).json()).seats)
    .toHaveLength(1);
});
