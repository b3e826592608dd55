import { fileURLToPath } from "node:url";
import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { compressWithin } from "./build/compress.ts";

const FIRST_VISIT_BYTES = 150_000;

const server = `http://127.0.0.1:${process.env.PORT ?? 2567}`;

export default defineConfig({
  plugins: [preact(), compressWithin(FIRST_VISIT_BYTES)],
  // The package points browsers at its CommonJS build, from which nothing unused can be dropped.
  resolve: { alias: { "colyseus.js": fileURLToPath(import.meta.resolve("colyseus.js")) } },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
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
