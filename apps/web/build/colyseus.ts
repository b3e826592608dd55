import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const client = fileURLToPath(import.meta.resolve("colyseus.js"));
const besideClient = createRequire(client).resolve;

const UNUSED = /httpie|colyseus\.js.*(Client|Auth|HTTP|Storage|discord)/;

/** Keeps only what the page uses of Colyseus's client, which is a quarter of a table's weight even so. */
export function slimColyseus(): Plugin {
  return {
    name: "slim-colyseus",
    config: () => ({
      resolve: {
        alias: {
          // These two point browsers at builds from which nothing unused can be dropped.
          "colyseus.js": client,
          "@colyseus/schema": join(dirname(besideClient("@colyseus/schema")), "../esm/index.mjs"),
        },
      },
      build: { rolldownOptions: { treeshake: { moduleSideEffects: [{ test: UNUSED, sideEffects: false }] } } },
    }),
    transform: {
      filter: { id: /msgpackr.unpack\.js$|schema.build.esm.index\.mjs$/ },
      handler: (code) =>
        code
          // Msgpackr tries `new Function`, which the content policy forbids. Its makers' build without it does just this.
          .replaceAll("new Function(", "new BlockedFunction(")
          // A page only decodes the state. Without these two, nothing keeps the encoder in the bundle.
          .replace("new Encoder(reflection)", "undefined")
          .replace(/static \{ this\.BUFFER_SIZE = .*/, ""),
    },
    // The server speaks no WebTransport.
    load: { filter: { id: /H3Transport\.mjs$/ }, handler: () => "export const H3TransportTransport = undefined;" },
  };
}
