import { fileURLToPath } from "node:url";
import { freePort, startServer } from "../../apps/server/test/support/server.ts";

/** Starts a server in a process of its own, with the probe loaded. `PROFILE` names a folder for CPU profiles. */
export async function launch(script, env = {}) {
  const probePort = await freePort();
  const profiling = process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const flags = ["--expose-gc", "--import", new URL("probe.js", import.meta.url).href, ...profiling];
  const command = [process.execPath, ...flags, fileURLToPath(script)];
  const server = await startServer({ NODE_ENV: "production", PROBE_PORT: probePort, ...env }, { command });
  const read = async (path) => (await fetch(`http://127.0.0.1:${probePort}${path}`)).json();
  return Object.assign(server, { usage: () => read("/"), memory: () => read("/collected") });
}

/** Runs a measurement on a fresh server. */
export async function withServer(system, measure) {
  const server = await launch(system.script, system.env);
  try {
    return await measure(server);
  } finally {
    await server.kill("SIGTERM");
    await server.stop();
  }
}
