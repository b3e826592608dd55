import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function folders() {
  const postgres = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, "bin"))
    : [];
  return [...postgres.reverse(), ...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
}

export const findProgram = (name) =>
  folders()
    .map((folder) => join(folder, name))
    .find(existsSync);
