import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const BIN = path("../../../../dist/dice-night.js");

const { SEEDED_BUNDLE } = process.env;

/** The command of a server whose dice follow from `DICE_SEED`, after those given to `loadDice`. */
export const SEEDED = [
  process.execPath,
  ...(SEEDED_BUNDLE ? [SEEDED_BUNDLE] : ["--import", import.meta.resolve("tsx"), path("seeded-main.ts")]),
  path("../../../../dist/web"),
];

export const METRICS_TOKEN = "for-the-operator";

export const scratchDir = () => mkdtempSync(join(tmpdir(), "dice-night-"));

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => {
      socket.destroy();
      resolve(true);
    }).on("error", () => resolve(false));
  });

/**
 * The built server as a real process on loopback, with bots that move at once and no rate limits unless `env` says
 * otherwise. `kill` and `start` keep its port and data; `stop` removes the data.
 */
export async function startServer(env = {}, { command = [process.execPath, BIN] } = {}) {
  const port = env.PORT ?? (await freePort());
  const dataDir = env.DATA_DIR ?? scratchDir();
  const server = {
    port,
    dataDir,
    url: `http://127.0.0.1:${port}`,
    output: "",
    process: null,

    async start() {
      const settings = { HOST: "127.0.0.1", PORT: port, DATA_DIR: dataDir, BOT_DELAY_MS: 0, RATE_LIMITS: "off" };
      const child = spawn(command[0], command.slice(1), {
        env: { PATH: process.env.PATH, METRICS_TOKEN, ...settings, ...env },
        stdio: ["pipe", "pipe", "pipe", ...(command === SEEDED ? ["ipc"] : [])],
      });
      server.process = child;
      await new Promise((resolve, reject) => {
        const collect = (chunk) => {
          server.output += chunk;
          if (String(chunk).includes(`:${port}`) && !String(chunk).includes("error")) resolve();
        };
        child.stdout.on("data", collect);
        child.stderr.on("data", (chunk) => {
          server.output += chunk;
        });
        child.on("close", (code) => reject(new Error(`The server exited with ${code}:\n${server.output}`)));
      });
    },

    /** The next rolls of a `SEEDED` server, at whichever table. */
    async loadDice(...rolls) {
      server.process.send(rolls);
      await once(server.process, "message");
    },

    isRunning: () => server.process.exitCode === null && server.process.signalCode === null,

    /** Resolves with the exit code. */
    async kill(signal = "SIGKILL") {
      if (server.isRunning()) {
        server.process.kill(signal);
        await once(server.process, "exit");
      }
      return server.process.exitCode;
    },

    async stop() {
      await server.kill();
      if (!env.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
