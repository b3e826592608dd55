import { fileURLToPath } from "node:url";
import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";

const server = `http://127.0.0.1:${process.env.PORT ?? 2567}`;

export default defineConfig({
  plugins: [preact(), compress()],
  // The package points browsers at its CommonJS build, from which nothing unused can be dropped.
  resolve: { alias: { "colyseus.js": fileURLToPath(import.meta.resolve("colyseus.js")) } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
  },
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
