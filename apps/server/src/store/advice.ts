import { statfsSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, errorText, Fault, isUntrustedCertificate } from "../fault.ts";
import { SqliteMissing } from "./sqlite/thread.ts";

// What to do about a store's failure, and why. Each piece of advice is given only for the errors that it cures.

/** Less than SQLite needs to open a database. */
const NO_ROOM_BYTES = 64 * 1024;

/** SQLite reports a full disk as any of several I/O errors, so the disk itself is asked. */
function isDiskFull(path: string): boolean {
  try {
    const { bavail, bsize, files, ffree } = statfsSync(path);
    return bavail * bsize < NO_ROOM_BYTES || (files > 0 && ffree === 0);
  } catch {
    return dirname(path) !== path && isDiskFull(dirname(path));
  }
}

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? "");

/** For a file that is being written, whatever it holds. */
export function adviceOnDisk(error: unknown, path: string): string | undefined {
  const code = errorCode(error) ?? "";
  // libsql gives no code where it cannot create a file.
  const isVague = /^SQLITE_(IOERR|CANTOPEN)/.test(code) || errorText(error).startsWith("ConnectionFailed");
  if (/^(ENOSPC|EDQUOT|SQLITE_FULL)$/.test(code) || (isVague && isDiskFull(path))) {
    return `Free some space on the disk that holds ${path}, because that disk is full`;
  }
  if (/^(EIO|EFBIG|SQLITE_IOERR)/.test(code)) {
    return `Check the disk that holds ${path}, because it is failing, or full as far as this user's limits go`;
  }
  if (/^(EACCES|EPERM|EROFS|SQLITE_READONLY)/.test(code)) {
    return `Let this user write to ${path} and its folder, or choose another place, because that is not allowed`;
  }
  if (/^SQLITE_BUSY/.test(code)) return `Stop the other program that writes to ${path}, because it is locked`;
  if (/^E[MN]FILE$/.test(code)) return "Raise the limit on open files, because it has been reached";
  return undefined;
}

/** `otherwise` is the way to do without SQLite. */
export function adviceOnMissingSqlite(error: unknown, otherwise: string): string | undefined {
  if (!(error instanceof SqliteMissing)) return undefined;
  const { platform, arch } = process;
  // The binary is there, and Windows misses a library that it needs, without saying which.
  if (platform === "win32" && errorCode(error.cause) === "ERR_DLOPEN_FAILED") {
    return "Install the Microsoft Visual C++ Redistributable from https://aka.ms/vs/17/release/vc_redist.x64.exe, because SQLite cannot be loaded without that runtime";
  }
  return `${otherwise}, because SQLite cannot be loaded on ${platform}-${arch}`;
}

export function adviceOnDataFile(error: unknown, path: string): string {
  if (isDamage(error)) return `Keep ${path} aside and restore a backup into an empty folder, because it is damaged`;
  return (
    adviceOnMissingSqlite(
      error,
      "Set DATABASE_URL to a PostgreSQL database, or install again with optional packages under a Node for x64",
    ) ??
    adviceOnDisk(error, path) ??
    `Set DATA_DIR to a folder that you can write to, because ${path} cannot be opened`
  );
}

const MAY_NOT_WRITE = "Set DATABASE_URL to a primary server and a user that may write there, because";
const LOGIN_REFUSED = "Check the user and password in DATABASE_URL, because PostgreSQL refuses them";

/** By SQLSTATE. */
const ON_POSTGRES: Readonly<Record<string, string>> = {
  "25006": `${MAY_NOT_WRITE} this one is read-only`,
  "42501": `${MAY_NOT_WRITE} this user lacks a privilege`,
  "28000": LOGIN_REFUSED,
  "28P01": LOGIN_REFUSED,
  "3D000": "Create the database that DATABASE_URL names, because PostgreSQL has none of that name",
  "42P07":
    "Give Dice Night a database or a schema of its own, because another program's table has a name that it needs",
  "53100": "Free some space on PostgreSQL's disk, because that disk is full",
  "53300": "Allow PostgreSQL more connections, or put PgBouncer before it, because all are in use",
};

export function adviceOnPostgres(error: unknown): string {
  if (isUntrustedCertificate(error)) {
    return "Add sslrootcert=FILE to DATABASE_URL, or sslmode=no-verify to encrypt without checking, because PostgreSQL's certificate is not trusted";
  }
  return (
    ON_POSTGRES[errorCode(error) ?? ""] ??
    "Check DATABASE_URL and that PostgreSQL is running, because it cannot be used"
  );
}

/** One sentence, with the system's own words at its end. A fault is that already. */
export const explained = (error: unknown, advice: string): Fault =>
  error instanceof Fault ? error : new Fault(`${advice} (${errorText(error)}).`);
