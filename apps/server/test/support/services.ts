import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import pg from "pg";
import { findProgram } from "./programs.ts";
import { freePort, isListening, scratchDir } from "./server.ts";

export const HOW_TO_GET =
  "on Debian or Ubuntu `apt-get install postgresql redis-server nginx pgbouncer`, on macOS `brew install postgresql redis nginx pgbouncer`";

const NOBODY = 65_534;

/** A program on a loopback port, which can be killed and started again. */
export async function service({
  program,
  args,
  options,
  port,
  dir,
  ready = () => isListening(port),
  quit = "SIGTERM",
}) {
  let child = null;
  const running = {
    port,
    async start() {
      child = spawn(findProgram(program), args, { stdio: "ignore", ...options });
      while (!(await ready().catch(() => false))) {
        if (child.exitCode !== null) throw new Error(`${program} exited with ${child.exitCode}`);
        await delay(25);
      }
    },
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(quit);
      await once(child, "exit");
    },
    async stop() {
      await running.kill();
      if (dir) rmSync(dir, { recursive: true, force: true });
    },
  };
  await running.start();
  return running;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function unprivileged(dir) {
  if (process.getuid?.() !== 0) return {};
  chownSync(dir, NOBODY, NOBODY);
  return { uid: NOBODY, gid: NOBODY, cwd: dir };
}

/** A self-signed one for `localhost`. */
export function makeCertificate(dir, options = {}) {
  const [key, cert] = [join(dir, "server.key"), join(dir, "server.crt")];
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  const args = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject];
  execFileSync(findProgram("openssl"), args, { ...options, stdio: "ignore" });
  return { key, cert };
}

export async function runOnPostgres(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

export async function startPostgres({ tls = false } = {}) {
  const [dir, port] = [scratchDir(), await freePort()];
  const options = unprivileged(dir);
  execFileSync(
    findProgram("initdb"),
    ["-D", dir, "-U", "dice", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
    { ...options, stdio: "ignore" },
  );
  const urlOf = (database) => `postgres://dice@127.0.0.1:${port}/${database}`;
  const run = (statement) => runOnPostgres(urlOf("postgres"), statement);
  const certificate = tls ? makeCertificate(dir, options).cert : undefined;
  const args = ["-D", dir, "-p", port, "-h", "127.0.0.1", "-k", "", ...(tls ? ["-l"] : [])];
  // SIGQUIT stops it without a checkpoint, as a crash would.
  const postgres = await service({
    program: "postgres",
    args,
    options,
    port,
    dir,
    ready: () => run("select 1"),
    quit: "SIGQUIT",
  });
  let databases = 0;
  return Object.assign(postgres, {
    certificate,
    async newDatabase() {
      const name = `test${databases++}`;
      await run(`create database ${name}`);
      return urlOf(name);
    },
  });
}

/** Its stock settings but for the mode. `through` turns a database's address into the pooled one. */
export async function startPgBouncer(postgres, mode) {
  const [dir, port] = [scratchDir(), await freePort()];
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${postgres.port} user=dice`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    `pool_mode = ${mode}`,
  ];
  const file = join(dir, "pgbouncer.ini");
  writeFileSync(file, lines.join("\n"));
  const pooler = await service({
    program: "pgbouncer",
    args: [file],
    options: unprivileged(dir),
    port,
    dir,
    quit: "SIGKILL",
  });
  return Object.assign(pooler, { through: (url) => url.replace(`:${postgres.port}/`, `:${port}/`) });
}

/** It keeps nothing on disk, so it restarts empty. */
export async function startRedis(...moreArgs) {
  const port = await freePort();
  const redis = await service({
    program: "redis-server",
    args: ["--port", port, "--bind", "127.0.0.1", "--save", "", ...moreArgs],
    port,
    quit: "SIGKILL",
  });
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
}

/** The shipped configuration, with only its addresses and its folder changed, and whatever `edit` does. */
export async function startNginx(port, serverPorts, edit = (config) => config) {
  const dir = scratchDir();
  const config = readFileSync(new URL("../../../../deploy/nginx.conf", import.meta.url), "utf8")
    .replace("listen 8080;", `listen 127.0.0.1:${port};`)
    .replace(/server(\d):2567/g, (_address, number) => `127.0.0.1:${serverPorts[number - 1]}`)
    .replaceAll("/tmp/", `${dir}/`);
  writeFileSync(join(dir, "nginx.conf"), edit(config));
  const args = ["-p", dir, "-e", "stderr", "-c", join(dir, "nginx.conf"), "-g", "daemon off; master_process off;"];
  return Object.assign(await service({ program: "nginx", args, port, dir }), { url: `http://127.0.0.1:${port}` });
}
