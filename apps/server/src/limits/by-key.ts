import { LRUCache } from "lru-cache";

// What is kept for each address, table or token, without growing with all that have ever come by.

/** Beyond this many, whoever has been quiet for longest starts afresh. */
const KEYS_REMEMBERED = 50_000;

/** One of something for each address or table, made when it is first asked for. */
export function oneForEach<Value extends object>(make: (key: string) => Value): (key: string) => Value {
  // Bounded by size rather than by `max`, which would allocate for all of them at once.
  const known = new LRUCache<string, Value>({
    maxSize: KEYS_REMEMBERED,
    sizeCalculation: () => 1,
    memoMethod: (key) => make(key),
  });
  return (key) => known.memo(key);
}

/** How many of something each key has at present. */
export class Counts {
  total = 0;
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  add(key: string, change: number): void {
    const count = this.of(key) + change;
    if (count > 0) this.counts.set(key, count);
    else this.counts.delete(key);
    this.total += change;
  }
}
