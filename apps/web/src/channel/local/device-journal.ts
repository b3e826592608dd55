import type { RecordedMove } from "@dice-night/engine";
import {
  type Journal,
  type LoadedTable,
  MemoryJournal,
  publicRecord,
  type TableData,
  type Write,
} from "@dice-night/table";
import { signal } from "@preact/signals";
import { type Claim, store } from "../../storage/device-tables.ts";
import { keepForVisit } from "../../storage/records.ts";

/** A table in the browser's database. Where that is blocked or full, play goes on in memory. */
export class DeviceJournal implements Journal {
  /** False once the game would not outlast the page. */
  readonly isKept = signal(true);
  readonly loaded: LoadedTable;
  /** The database's count of claims, by which tabs tell who came last. */
  readonly epoch: number;
  readonly #memory: MemoryJournal;

  /** Without a `claim` where the database gave none. */
  constructor(key: string, fresh: TableData, claim: Claim | null) {
    this.isKept.value = claim !== null;
    this.epoch = claim?.epoch ?? Infinity;
    this.#memory = new MemoryJournal(claim ? claim.data : fresh);
    this.#memory.game = claim?.latestGame?.stored;
    this.#memory.moves = [...(claim?.latestGame?.moves ?? [])];
    this.loaded = this.#memory.claim(key);
  }

  async write(write: Write): Promise<boolean> {
    try {
      const lease = { ...write.lease, epoch: this.epoch };
      if (this.isKept.peek() && !(await store({ ...write, lease }))) return false;
    } catch {
      this.isKept.value = false;
    }
    const isWritten = await this.#memory.write(write);
    const { game: stored, moves } = this.#memory;
    if (write.game && stored && !this.isKept.peek()) keepForVisit(publicRecord({ stored, moves }), "device");
    return isWritten;
  }

  readMoves(gameId: string, from: number, to: number): Promise<RecordedMove[]> {
    return this.#memory.readMoves(gameId, from, to);
  }

  // Nobody claims a player at a device's own table, or is forgotten there.
  readonly readCompanions = async () => [];
  readonly eraseNames = async () => {};
}
