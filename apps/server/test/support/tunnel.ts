import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ownFolder } from "./operator.ts";

export const STAND_IN = `#!/bin/sh\nexec "${process.execPath}" "${fileURLToPath(new URL("cloudflared.js", import.meta.url))}" "$@"\n`;

/** A `PATH` with nothing on it but, if `isInstalled`, the stand-in for `cloudflared`, whose runs go by `script`. */
export function standIn({ script = [], isInstalled = true } = {}) {
  const folder = ownFolder();
  if (isInstalled) writeFileSync(join(folder, "cloudflared"), STAND_IN, { mode: 0o755 });
  if (script.length > 0) writeFileSync(join(folder, "script"), script.join("\n"));
  const file = join(folder, "runs");
  return {
    env: { PATH: folder, STAND_IN_FOLDER: folder },
    runs: () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n").map(JSON.parse) : []),
  };
}
