import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Compiles `slow-disk.c` into a folder, and returns the value for `LD_PRELOAD`. Linux only. */
export function slowDiskLibrary(folder) {
  const library = join(folder, "slow-disk.so");
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, fileURLToPath(new URL("slow-disk.c", import.meta.url))]);
  return library;
}
