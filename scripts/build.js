// Builds dist/: the page in web/, and the server bundled with everything but libsql.
import { createHash } from "node:crypto";
import { chmod, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build as bundle } from "rolldown";
import license from "rollup-plugin-license";
import { build as buildPage } from "vite";

// Under any other value, Vite would build the page with its debugging aids.
process.env.NODE_ENV = "production";

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

await rm(path("dist"), { recursive: true, force: true });

// The bundles hold other people's code, so their licences ship beside them.
const licenses = (part) => license({ thirdParty: { output: path(`dist/licenses-${part}.txt`) } });

await buildPage({ root: path("apps/web"), logLevel: "warn", plugins: [licenses("page")] });

/** Stored snapshots of games are trusted only by the code that made them. */
async function hashOfSources(...folders) {
  const hash = createHash("sha256");
  for (const folder of folders) {
    const names = (await readdir(path(folder), { recursive: true })).filter((name) => /(?<!\.test)\.ts$/.test(name));
    for (const name of names.sort()) hash.update(await readFile(join(path(folder), name)));
  }
  return hash.digest("hex");
}

await bundle({
  input: {
    "dice-night": path("apps/server/src/main.ts"),
    "solver-worker": path("apps/server/src/solving/solver-worker.ts"),
    "sqlite-worker": path("apps/server/src/store/sqlite/sqlite-worker.ts"),
  },
  transform: {
    define: { FOLD_HASH: JSON.stringify(await hashOfSources("packages/engine/src", "packages/table/src")) },
  },
  platform: "node",
  // Apart from libsql, these are optional speed-ups that their users try to load.
  external: ["libsql", "@pm2/io", "pg-native", "bufferutil", "utf-8-validate", "msgpackr-extract"],
  plugins: [licenses("server")],
  output: { dir: path("dist"), format: "esm", keepNames: true },
});

await chmod(path("dist/dice-night.js"), 0o755);
