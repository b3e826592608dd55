import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type ResolvedConfig, type Rolldown } from "vite";
import type { Release } from "../src/app/release/release.ts";
import { LANGUAGES } from "../src/text/languages.ts";

const SERVICE_WORKER = fileURLToPath(new URL("../src/app/release/service-worker/main.ts", import.meta.url));
const WORKBOX_LICENSE = new URL("../node_modules/workbox-precaching/LICENSE", import.meta.url);

/** Only link previews show it. */
const NOT_FOR_THE_PAGE = ["preview.jpg"];

const languageOf = (file: Rolldown.OutputBundle[string] | undefined) =>
  LANGUAGES.find(
    (language) => file?.type === "chunk" && file.moduleIds.some((id) => id.includes(`/text/${language}/`)),
  );

async function bundleServiceWorker({ root, build: { target } }: ResolvedConfig, release: Release): Promise<string> {
  const built = await build({
    root,
    configFile: false,
    logLevel: "warn",
    define: { RELEASE: JSON.stringify(release) },
    build: { target, write: false, rolldownOptions: { input: SERVICE_WORKER, output: { format: "iife" } } },
  });
  if (!("output" in built)) throw new Error("The service worker was not bundled.");
  return built.output[0].code;
}

/** Names the build by its contents, in the page and in `release.json`, and adds the service worker that keeps it. */
export function release(): Plugin {
  let config: ResolvedConfig;
  return {
    name: "release",
    apply: "build",
    configResolved(resolved) {
      config = resolved;
    },
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const shell = bundle["index.html"];
        if (shell?.type !== "asset") throw new Error("The build has no index.html.");
        const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
        const partsIn = (language?: string) => assets.filter((name) => languageOf(bundle[name]) === language);
        const fixed = readdirSync(config.publicDir).filter((name) => !NOT_FOR_THE_PAGE.includes(name));

        // A part's name holds the hash of its contents.
        const hash = createHash("sha256").update(shell.source).update(assets.sort().join());
        for (const name of fixed.sort()) hash.update(readFileSync(join(config.publicDir, name)));
        const paths = (names: string[]) => names.map((name) => `/${name}`);
        const words = Object.fromEntries(LANGUAGES.map((language) => [language, paths(partsIn(language))]));
        const built = { id: hash.digest("hex").slice(0, 12), parts: paths(partsIn()), words, fixed: paths(fixed) };

        shell.source = String(shell.source).replace("<html", `<html data-release="${built.id}"`);
        const emit = (fileName: string, source: string) => this.emitFile({ type: "asset", fileName, source });
        emit("release.json", JSON.stringify(built));
        emit("sw.js", await bundleServiceWorker(config, built));
        emit("workbox-license.txt", readFileSync(WORKBOX_LICENSE, "utf8"));
      },
    },
  };
}
