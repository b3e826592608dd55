import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

/** Stored snapshots of games are trusted only by the code that made them. */
async function hashOfSources(...folders) {
  const hash = createHash("sha256");
  for (const folder of folders) {
    const names = (await readdir(path(folder), { recursive: true })).filter((name) => /(?<!\.test)\.ts$/.test(name));
    for (const name of names.sort()) hash.update(await readFile(join(path(folder), name)));
  }
  return hash.digest("hex");
}

/** Writes `main` to `dir` as dice-night.js, with everything but libsql, and beside it the workers that it starts. */
export async function bundleServer(main, dir, plugins = []) {
  await build({
    input: {
      "dice-night": main,
      "solver-worker": path("apps/server/src/solving/solver-worker.ts"),
      "sqlite-worker": path("apps/server/src/store/sqlite/sqlite-worker.ts"),
    },
    transform: {
      define: {
        FOLD_HASH: JSON.stringify(await hashOfSources("packages/engine/src", "packages/table/src")),
        // Some of what is bundled was CommonJS.
        __dirname: "import.meta.dirname",
      },
    },
    platform: "node",
    // Apart from libsql, these are optional speed-ups that their users try to load.
    external: ["libsql", "@pm2/io", "pg-native", "bufferutil", "utf-8-validate", "msgpackr-extract"],
    plugins,
    output: { dir, format: "esm", keepNames: true },
  });
}
