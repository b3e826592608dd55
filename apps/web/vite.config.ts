import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { slimColyseus } from "./build/colyseus.ts";
import { compress } from "./build/compress.ts";
import { commonLetters } from "./build/font.ts";
import { release } from "./build/release.ts";
import { tooOld } from "./build/too-old.ts";
import { LANGUAGES } from "./src/text/languages.ts";

const server = `http://127.0.0.1:${process.env.PORT ?? 2567}`;

/** A class's fields are assigned, which needs no helper in the bundle. */
const transform = { assumptions: { setPublicClassFields: true } };

export default defineConfig({
  // The server puts its own path in place of this.
  base: "./",
  plugins: [preact(), slimColyseus(), commonLetters(), tooOld(), release(), compress()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: ["chrome87", "safari15.4", "firefox115"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      transform,
      output: {
        // Each file costs a request and compresses alone, so what is nearly always loaded together stays together.
        codeSplitting: {
          groups: [
            {
              name: "page",
              test: /index\.html|protocol.src.limits|text.formats|release.(own-release|holds)|channel.(api|tables)|storage.(identity|known-rules|open-tables|past-games)|games.(infos|kit.house-rules|dicen.board)|ui.\w+.(sheet|mascot|link-row|form|team)\.tsx/,
              priority: 4,
            },
            {
              name: "table",
              test: /table-screen|use-table|table-client|engine.src.(record|replay)|ui.\w+.(box|scatter|play-area|fold)|games.kit.(spotlight|use-pick|side-tag|waiting-dice)/,
              priority: 3,
            },
            { name: "socket", test: /pages.table.arrival.(joining|online-page)/, priority: 2 },
            { name: "before-game", test: /lobby.in-force|kit.differences|games.primers|controls.fields/, priority: 2 },
            { name: "lobby", test: /lobby.lobby\.tsx/, priority: 1 },
            { name: "played", test: /storage.(daily|turns-due|by-table)|games.kit.past-game|pages.next-game/ },
            { name: "entropy", test: /storage.entropy/ },
            { name: "copy", test: /storage.(server-copy|games-file-writing)/, includeDependenciesRecursively: false },
            { name: "doors", test: /language-choice|typed-address|code-input|arrow-keys/ },
            // A language's grammar, which its other parts use too, comes with its words for home.
            ...LANGUAGES.map((language) => ({ name: "for-home", test: new RegExp(`text.${language}.for-home`) })),
          ],
        },
      },
    },
  },
  worker: { rolldownOptions: { transform } },
  server: {
    host: true,
    port: 5173,
    proxy: {
      "/api": { target: server },
      "/matchmake": { target: server },
      "^/[\\w-]+/[A-Z]+\\?.*sessionId=": { target: server, ws: true },
    },
  },
});
