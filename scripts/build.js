// Builds dist/: the page in web/, and the server bundled with everything but libsql.
import { chmod, readdir, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build as bundle } from "rolldown";
import { build as buildPage } from "vite";

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

await rm(path("dist"), { recursive: true, force: true });

await buildPage({ root: path("apps/web"), logLevel: "warn", build: { outDir: path("dist/web") } });

const workers = (await readdir(path("apps/server/src/solving"))).filter((file) => file.endsWith("-worker.ts"));

await bundle({
  input: {
    "dice-night": path("apps/server/src/main.ts"),
    ...Object.fromEntries(workers.map((file) => [file.replace(".ts", ""), path(`apps/server/src/solving/${file}`)])),
  },
  platform: "node",
  // Apart from libsql, these are optional speed-ups that their users try to load.
  external: ["libsql", "@pm2/io", "pg-native", "bufferutil", "utf-8-validate", "msgpackr-extract"],
  output: { dir: path("dist"), format: "esm", keepNames: true },
});

await chmod(path("dist/dice-night.js"), 0o755);
