import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const TEXT = /\.(js|css|svg|webmanifest)$/;

/** No page loads these: they are for link previews and home screens. */
const NOT_LOADED = /^(preview\.jpg|icon-512\.png)$/;

/**
 * Writes `.br` and `.gz` siblings, and fails the build where a first visit could pass `budget` bytes. It counts every
 * file that any page can load, with gzip, since browsers ask for Brotli only over https.
 */
export function compressWithin(budget: number): Plugin {
  let outDir = "";
  return {
    name: "compress-within-budget",
    apply: "build",
    configResolved({ root, build }) {
      outDir = resolve(root, build.outDir);
    },
    writeBundle() {
      let total = 0;
      for (const name of readdirSync(outDir, { recursive: true, encoding: "utf8" })) {
        if (!name.includes(".") || NOT_LOADED.test(name)) continue;
        const path = join(outDir, name);
        let sent = readFileSync(path);
        if (TEXT.test(name)) {
          writeFileSync(`${path}.br`, brotliCompressSync(sent));
          sent = gzipSync(sent, { level: 9 });
          writeFileSync(`${path}.gz`, sent);
        }
        total += sent.length;
      }
      const verdict = `All that a first visit can load: ${total} bytes, of ${budget} allowed.`;
      if (total > budget) this.error(verdict);
      this.info(verdict);
    },
  };
}
