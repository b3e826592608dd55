import { createHash } from "node:crypto";
import { type FileHandle, open } from "node:fs/promises";

// A backup's checksum lies in the two words of SQLite's header that belong to the application. The other holds SQLite's
// count of changes, so a file that was since served or mended with SQL is told from one that was damaged.
const CHANGE_COUNT = 24;
const CHECKSUM = 60;
const CHECKED_CHANGE_COUNT = 68;
const AFTER_OUR_WORDS = 72;
const WORD = 4;

const wordAt = async (file: FileHandle, offset: number) =>
  (await file.read(Buffer.alloc(WORD), 0, WORD, offset)).buffer;

async function checksumOf(file: FileHandle): Promise<Buffer> {
  const hash = createHash("sha256").update((await file.read(Buffer.alloc(CHECKSUM), 0, CHECKSUM, 0)).buffer);
  for await (const chunk of file.createReadStream({ start: AFTER_OUR_WORDS, autoClose: false })) hash.update(chunk);
  return hash.digest().subarray(0, WORD);
}

export async function addChecksum(path: string): Promise<void> {
  const file = await open(path, "r+");
  try {
    await file.write(await checksumOf(file), 0, WORD, CHECKSUM);
    await file.write(await wordAt(file, CHANGE_COUNT), 0, WORD, CHECKED_CHANGE_COUNT);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** False also where there is none, as in the backups of earlier releases. */
export async function failsChecksum(path: string): Promise<boolean> {
  const file = await open(path, "r");
  try {
    const hasOne = (await wordAt(file, CHECKED_CHANGE_COUNT)).equals(await wordAt(file, CHANGE_COUNT));
    return hasOne && !(await wordAt(file, CHECKSUM)).equals(await checksumOf(file));
  } finally {
    await file.close();
  }
}
