import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const fromPackage = (file: string) =>
  readFileSync(fileURLToPath(import.meta.resolve(`@fontsource-variable/outfit/${file}`)));

const SUBSET = fileURLToPath(new URL("../node_modules/.cache/outfit-common.woff2", import.meta.url));

/** As the `unicode-range` in base.css. */
const COMMON = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}·–’…−`;

/** Cuts the letters that every page needs out of the font. A browser fetches the whole only for the others. */
export function commonLetters(): Plugin {
  return {
    name: "common-letters",
    config: () => ({ resolve: { alias: { "outfit-common.woff2": SUBSET } } }),
    async buildStart() {
      const font = fromPackage("files/outfit-latin-wght-normal.woff2");
      mkdirSync(dirname(SUBSET), { recursive: true });
      writeFileSync(SUBSET, await subsetFont(font, COMMON, { targetFormat: "woff2" }));
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "font-license.txt", source: fromPackage("LICENSE") });
    },
  };
}
