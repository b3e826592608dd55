import { closeSync, openSync, readSync } from "node:fs";
import { MAX_RECORD_BYTES, parseFile, printable, Refusal } from "@dice-night/engine";
import { errorCode, errorText, Fault } from "../fault.ts";

/** A command's answer in both its forms. */
export interface Report {
  readonly json: object;
  readonly text: string;
}

/** For the nouns that only add an s. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "The file may not be read.",
};

/** Reads one byte more than a record may have, and no further: the path may be a pipe without an end. */
function readBounded(path: string): Uint8Array {
  const buffer = Buffer.allocUnsafe(MAX_RECORD_BYTES + 1);
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    let length = 0;
    for (let read = -1; read !== 0 && length < buffer.length; length += read) {
      read = readSync(file, buffer, length, buffer.length - length, null);
    }
    return buffer.subarray(0, length);
  } catch (error) {
    throw new Fault(FILE_FAULTS[errorCode(error) ?? ""] ?? `The file cannot be read (${printable(errorText(error))}).`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Prints a report, or why there is none; that sets the exit status and stops nothing. */
export function printReport(make: () => Report, json: boolean, heading?: string): void {
  const prefix = heading === undefined ? "" : `${printable(heading)}: `;
  try {
    const report = make();
    console.log(json ? JSON.stringify(report.json) : prefix + report.text);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Fault)) throw error;
    process.exitCode = 1;
    if (json) console.log(JSON.stringify({ error: error.message }));
    else console.error(prefix + error.message);
  }
}

/** `report` gets each file's JSON, unchecked. */
export function reportOnFiles(files: readonly string[], report: (input: unknown) => Report, json: boolean): void {
  for (const file of files) printReport(() => report(parseFile(readBounded(file))), json, file);
}
