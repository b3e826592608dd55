import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { rename, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { within } from "../http/errors.ts";

const NAME = process.platform === "win32" ? "cloudflared.exe" : "cloudflared";

/** The package waits for ever for a download that breaks off. */
const DOWNLOAD_MS = 600_000;

const keptIn = (folder: string) => join(folder, NAME);

/** The `cloudflared` on `PATH`, or else one that was fetched into `folder` before. */
export async function findProgram(folder: string): Promise<string | undefined> {
  const isOnPath = await once(spawn(NAME, ["--version"], { stdio: "ignore", timeout: 2000 }), "spawn").then(
    () => true,
    () => false,
  );
  return isOnPath ? NAME : [keptIn(folder)].find(existsSync);
}

/** From Cloudflare's own releases. Only a whole file gets its name. */
export async function fetchProgram(folder: string): Promise<string> {
  const { install } = await import("cloudflared");
  const partial = join(folder, "download", NAME);
  await rename(await within(DOWNLOAD_MS, install(partial)), keptIn(folder));
  await rmdir(dirname(partial));
  return keptIn(folder);
}
