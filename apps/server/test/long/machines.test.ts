import { execFile, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../../../../package.json" with { type: "json" };
import { startedTable } from "../support/client.ts";
import { diceNight } from "../support/command.ts";
import { fixture } from "../support/freeze.ts";
import { expectOneSentence, ownFolder, preloading } from "../support/operator.ts";
import { BIN } from "../support/server.ts";
import { HOW_TO_GET, startPostgres } from "../support/services.ts";
import { describeIf, describeWith, ownServer } from "../support/suite.ts";

const inCheckout = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

describe("a Node that is too old", () => {
  const asNode = (version) => preloading(`Object.defineProperty(process.versions, "node", { value: "${version}" })`);
  const beforeInstall = (version) =>
    diceNight([], {}, [...asNode(version), inCheckout(manifest.scripts.predeps.replace("node ", ""))]);

  it.each(["18.20.4", "20.18.3", "21.7.3", "22.9.0"])("stops the build with one sentence at %s", async (version) => {
    expectOneSentence(await beforeInstall(version), `this is ${version}`);
  });

  it.each(["20.19.0", "22.12.0", "24.0.0"])("is not %s", async (version) => {
    expect(await beforeInstall(version)).toMatchObject({ status: 0, stderr: "" });
  });

  it("stops the built command, which needs less", async () => {
    expectOneSentence(await diceNight(["--version"], {}, [...asNode("20.9.0"), BIN]), "needs 20.19 or later");
    expect((await diceNight(["--version"], {}, [...asNode("22.9.0"), BIN])).status).toBe(0);
  });
});

/** The package, with libsql and its dependencies but none of its binaries. */
function installWithoutSqlite() {
  const folder = ownFolder();
  const libsql = realpathSync(inCheckout("node_modules/libsql"));
  cpSync(dirname(BIN), join(folder, "dist"), { recursive: true });
  cpSync(libsql, join(folder, "node_modules", "libsql"), { recursive: true });
  for (const name of ["@neon-rs", "detect-libc"]) {
    symlinkSync(join(dirname(libsql), name), join(folder, "node_modules", name), "junction");
  }
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  return join(folder, "dist", "dice-night.js");
}

it("says in one sentence what to do where libsql has no binary", async () => {
  const answer = await diceNight([], { DATA_DIR: ownFolder(), PORT: 0 }, [installWithoutSqlite()]);
  expectOneSentence(answer, /^Set DATABASE_URL .*Cannot find module '@libsql/);
});

it("names the Visual C++ runtime where Windows has SQLite's binary and cannot load it", async () => {
  const bin = installWithoutSqlite();
  const binary = join(dirname(bin), "..", "node_modules", "@libsql", "win32-x64-msvc");
  mkdirSync(binary, { recursive: true });
  // No system can load this, and Node says so with the code that it has for a missing library.
  writeFileSync(join(binary, "index.node"), "");
  const asWindows = join(binary, "as-windows.cjs");
  writeFileSync(
    asWindows,
    `Object.defineProperties(process, { platform: { value: "win32" }, arch: { value: "x64" } });`,
  );
  const answer = await diceNight([], { DATA_DIR: ownFolder(), PORT: 0 }, ["--require", asWindows, bin]);
  expectOneSentence(answer, /^Install the Microsoft Visual C\+\+ Redistributable/);
});

const hasOwnMounts = spawnSync("unshare", ["-Urm", "mount", "-t", "tmpfs", "none", dirname(BIN)]).status === 0;

describeIf(hasOwnMounts, "needs Linux, and `unshare -Urm` to be allowed", "a disk that is full", () => {
  const backup = fixture("database-4.sqlite");

  /** The command sees a small disk of its own at `disk`, with a database and nothing else but what fills it. */
  const onFullDisk = (disk, args, env) =>
    new Promise((resolve) => {
      const fill = `mount -t tmpfs -o size=1m none "$0" && cp "$1" "$0/dice-night.sqlite"; cat /dev/zero >"$0/rest" 2>&-`;
      const command = ["-Urm", "sh", "-c", `${fill}; shift; exec "$@"`, disk, backup, process.execPath, BIN, ...args];
      const options = { env: { PATH: process.env.PATH, HOST: "127.0.0.1", PORT: 0, ...env } };
      execFile("unshare", command, options, (error, _stdout, stderr) => resolve({ status: error?.code, stderr }));
    });

  it("is named by a start, a backup and a restore, whichever of their disks it is", async () => {
    const [disk, roomy] = [ownFolder(), ownFolder()];
    await diceNight(["restore", backup], { DATA_DIR: roomy });
    for (const [args, env] of [
      [[], { DATA_DIR: disk }],
      [[], { DATA_DIR: join(disk, "new") }],
      [["backup", join(disk, "evening.backup")], { DATA_DIR: roomy }],
      [["restore", "--replace", backup], { DATA_DIR: disk }],
      [["restore", "--replace", backup], { DATA_DIR: roomy, TMPDIR: disk }],
    ]) {
      expectOneSentence(await onFullDisk(disk, args, env), new RegExp(`the disk that holds ${disk}.* is full`));
    }
  });
});

describeWith(["initdb", "postgres"], HOW_TO_GET, "a machine for which libsql has no binary", () => {
  it("serves from PostgreSQL, and is told how else to make a backup", async () => {
    const [bin, postgres] = [installWithoutSqlite(), await startPostgres()];
    onTestFinished(() => postgres.stop());
    const env = { DATABASE_URL: await postgres.newDatabase() };
    const [kim] = await startedTable(await ownServer(env, { command: [process.execPath, bin] }), ["Kim"]);
    await kim.move();
    expectOneSentence(await diceNight(["backup", join(ownFolder(), "evening.backup")], env, [bin]), "pg_dump");
  });
});

it("prints the likeliest address for phones, and the others with their adapters", async () => {
  // It is told that it listens everywhere, and listens on loopback all the same.
  const windowsLaptop = preloading(`
    import { syncBuiltinESMExports } from "node:module";
    import net from "node:net";
    import os from "node:os";
    const v4 = (address, mac) => [{ family: "IPv4", address, mac, netmask: "255.255.255.0", internal: false }];
    os.networkInterfaces = () => ({
      "Ethernet 2": v4("192.168.56.1", "0a:00:27:00:00:0c"),
      "Wi-Fi": v4("192.168.1.20", "3c:22:fb:01:02:03"),
    });
    syncBuiltinESMExports();
    const { address } = net.Server.prototype;
    net.Server.prototype.address = function () { return { ...address.call(this), address: "::" }; };
  `);
  const { output, port } = await ownServer({}, { command: [process.execPath, ...windowsLaptop, BIN] });
  expect(output).toMatch(
    new RegExp(`On phones: +http://192.168.1.20:${port}\\n +Or else: +http://192.168.56.1:${port} \\(Ethernet 2\\)`),
  );
});
