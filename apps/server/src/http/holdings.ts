import { MAX_RECORD_BYTES } from "@dice-night/engine";

const MOST_BYTES = 16 * MAX_RECORD_BYTES;

/** The bytes that one request keeps in memory. */
export interface Holding {
  add(bytes: number): void;
  release(): void;
}

interface Holder {
  bytes: number;
  /** How to end each of its requests, the oldest first. */
  readonly evictions: Set<() => void>;
}

/**
 * Bounds the memory that uploads and unread answers take. They count by their bytes, so one that stalls keeps nobody
 * out, and where room runs short the address that holds most gives way.
 */
export class Holdings {
  private readonly most: number;
  private readonly holders = new Map<string, Holder>();
  private total = 0;

  constructor(most = MOST_BYTES) {
    this.most = most;
  }

  open(address: string, onEvicted: () => void): Holding {
    let held = 0;
    let isOpen = true;
    const release = () => {
      const holder = this.holders.get(address);
      isOpen = false;
      if (!holder?.evictions.delete(evict)) return;
      holder.bytes -= held;
      this.total -= held;
      if (holder.evictions.size === 0) this.holders.delete(address);
    };
    const evict = () => {
      release();
      onEvicted();
    };
    const add = (bytes: number) => {
      if (!isOpen) return;
      const holder = this.holders.get(address) ?? { bytes: 0, evictions: new Set() };
      this.holders.set(address, holder);
      holder.evictions.add(evict);
      holder.bytes += bytes;
      held += bytes;
      this.total += bytes;
      this.makeRoom();
    };
    return { add, release };
  }

  private makeRoom(): void {
    while (this.total > this.most) {
      const [evict] = [...this.holders.values()].reduce((a, b) => (b.bytes > a.bytes ? b : a)).evictions;
      evict?.();
    }
  }
}
