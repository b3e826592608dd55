import { execFile, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { fetchRecord } from "../support/client.ts";
import { runExampleBot } from "../support/example-bot.ts";
import { ownFolder } from "../support/operator.ts";
import { findProgram } from "../support/programs.ts";
import { freePort } from "../support/server.ts";
import { describeWith } from "../support/suite.ts";

const CHECKOUT = fileURLToPath(new URL("../../../..", import.meta.url));

const DOCKERFILE = readFileSync(join(CHECKOUT, "Dockerfile"), "utf8");

/** All are in Debian's slim image, on which Node's stands. */
const PROGRAMS = "sh bash env id stat mkdir chown chmod setpriv dirname sed uname".split(" ");

const TRUST = "/etc/ssl/certs/ca-certificates.crt";

/** What stands in for `node:24-slim`, from this machine's own files, so that no registry of images is needed. */
function makeBase(root) {
  const shell = (command) => execSync(command, { encoding: "utf8" });
  const programs = [process.execPath, ...PROGRAMS.map(findProgram)];
  const npm = dirname(dirname(realpathSync(findProgram("npm"))));
  const libraries = shell(`ldd ${programs.join(" ")}`).match(/(?<=\s)\/\S+(?= \()/g);
  const dormant = shell("ldconfig -p").match(/\/\S+\/lib(dl|pthread|rt|util|resolv)\.so\.\d$/gm);
  shell(`set -e; cd ${root}; mkdir -p usr/bin usr/local/bin usr/local/lib/node_modules etc root; mkdir -m 1777 tmp
    ln -s usr/bin bin; cp -L ${programs.join(" ")} usr/bin; cp -L --parents ${[...new Set([...libraries, ...dormant])].join(" ")} .
    cp -rL ${npm} usr/local/lib/node_modules/npm
    for tool in npm npx; do ln -s ../lib/node_modules/npm/bin/$tool-cli.js usr/local/bin/$tool; done
    printf 'root:x:0:0::/root:/bin/sh\\nnode:x:1000:1000::/home/node:/bin/sh\\n' > etc/passwd
    printf 'root:x:0:\\nnode:x:1000:\\n' > etc/group`);
}

describeWith(["buildah", "setpriv"], "on Debian or Ubuntu `apt-get install buildah`", "The shipped Dockerfile", () => {
  it("builds, takes a disk of root's, and serves a game as another user", async () => {
    const folder = ownFolder();
    const [base, disk] = ["base", "disk"].map((name) => mkdirSync(join(folder, name), { recursive: true }));
    const storage = ["--root", join(folder, "images"), "--runroot", join(folder, "run"), "--storage-driver", "vfs"];
    const env = { ...process.env, BUILDAH_ISOLATION: "chroot" };
    const buildah = async (...args) =>
      (await promisify(execFile)("buildah", [...storage, ...args], { env, maxBuffer: 2 ** 24 })).stdout.trim();
    onTestFinished(() => buildah("rm", "--all").then(() => buildah("rmi", "--all", "--force")));

    makeBase(base);
    const scratch = await buildah("from", "scratch");
    await buildah("copy", scratch, base, "/");
    const passedOn = Object.entries(process.env).filter(([name]) =>
      /^(npm_config_registry|https?_proxy|no_proxy)$/i.test(name),
    );
    const settings = [["PATH", "/usr/local/bin:/usr/bin"], ["NODE_EXTRA_CA_CERTS", TRUST], ...passedOn];
    await buildah("config", ...settings.flatMap((setting) => ["--env", setting.join("=")]), scratch);
    await buildah("commit", "--rm", "--disable-compression", scratch, DOCKERFILE.match(/^FROM (\S+)/)[1]);
    const mounts = [TRUST].filter(existsSync).flatMap((path) => ["--volume", `${path}:${path}:ro`]);
    await buildah("build", "--pull-never", "--format", "docker", ...mounts, "--tag", "game", CHECKOUT);

    const { config } = JSON.parse(await buildah("inspect", "--type", "image", "game")).Docker;
    expect(config.Volumes ?? {}).toEqual({});
    const [container, port] = [await buildah("from", "--pull-never", "game"), await freePort()];
    const inside = ["run", "--env", `PORT=${port}`, "--env", "HOST=127.0.0.1", "--volume", `${disk}:/data`, container];
    const isHealthy = () =>
      buildah(...inside, ...config.Healthcheck.Test.slice(1)).then(
        () => true,
        () => false,
      );
    expect(await isHealthy()).toBe(false);

    const running = spawn("buildah", [...storage, ...inside, ...config.Cmd], {
      env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    let log = "";
    running.stderr.on("data", (chunk) => (log += chunk));
    const ended = once(running, "exit");
    await expect.poll(() => log).toContain("Serving");
    const { pid } = JSON.parse(log.split("\n").find((line) => line.includes("Serving")));
    onTestFinished(() => process.kill(pid, "SIGTERM") && ended);

    const server = { url: `http://127.0.0.1:${port}` };
    const id = await runExampleBot(server.url);
    expect([(await fetchRecord(server, id)).fairness.secret.length, await isHealthy()]).toEqual([64, true]);
    await buildah(...inside, "dice-night", "backup", "evening.backup");
    expect(readdirSync(disk)).toEqual(expect.arrayContaining(["dice-night.sqlite", "evening.backup"]));
    expect(readdirSync(disk).filter((name) => statSync(join(disk, name)).uid === process.getuid())).toEqual([]);
  });
});
