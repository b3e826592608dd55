import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const WHOLE_FONT = "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2";

const WHOLE_RANGE = "U+21-17F,U+2BB-329,U+2000-2215";

/** What the languages write. Each costs every first visit, so rarer letters and signs are left to the whole font. */
const COMMON = [
  "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789",
  "ÁÀÄÇÉÖŒÚÜáàâäçéèêëíîïñóôöœßúùûü",
  " \u00a0!\"#%&'()+,-./:;<=?_¡¿«»„“”‘’·–•…−×º°",
].join("");

const COMMON_RANGE = [...COMMON].map((letter) => `U+${letter.charCodeAt(0).toString(16)}`).join();

const CUTS = [
  { file: "outfit-regular.woff2", wght: 400, serves: "100 549" },
  { file: "outfit-bold.woff2", wght: 650, serves: "550 900" },
];

const read = (path: string) => readFileSync(fileURLToPath(import.meta.resolve(path)));

const cached = (file: string) => fileURLToPath(new URL(`../node_modules/.cache/${file}`, import.meta.url));

const face = (url: string, weights: string, range: string) =>
  `@font-face { font-family: Outfit; font-weight: ${weights}; font-display: swap; src: url("${url}") format("woff2"); unicode-range: ${range}; }`;

/** Makes `virtual:font.css`, with the common letters cut out of the font in two weights. */
export function commonLetters(): Plugin {
  return {
    name: "common-letters",
    config: () => ({ resolve: { alias: { "virtual:font.css": cached("font.css") } } }),
    async buildStart() {
      mkdirSync(cached(""), { recursive: true });
      for (const { file, wght } of CUTS) {
        const cut = { targetFormat: "woff2", variationAxes: { wght }, keepFeatures: ["kern", "tnum"] };
        writeFileSync(cached(file), await subsetFont(read(WHOLE_FONT), COMMON, cut));
      }
      // Faces of one weight make one font, and the later is tried first.
      const faces = CUTS.flatMap(({ file, serves }) => [
        face(WHOLE_FONT, serves, WHOLE_RANGE),
        face(`./${file}`, serves, COMMON_RANGE),
      ]);
      writeFileSync(cached("font.css"), faces.join("\n"));
    },
    generateBundle() {
      this.emitFile({
        type: "asset",
        fileName: "font-license.txt",
        source: read("@fontsource-variable/outfit/LICENSE"),
      });
    },
  };
}
