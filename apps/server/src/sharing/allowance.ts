import type { Rate } from "@dice-night/protocol";
import { LRUCache } from "lru-cache";

/** Beyond this many, whoever has been quiet for longest starts afresh. */
const KEYS_REMEMBERED = 50_000;

/** A token bucket. Every message passes one, so it is synchronous and allocates nothing. */
export class Allowance {
  private readonly rate: Rate;
  private tokens: number;
  private updatedAt = performance.now();

  constructor(rate: Rate) {
    this.rate = rate;
    this.tokens = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    const { burst, perMinute } = this.rate;
    this.tokens = Math.min(burst, this.tokens + ((now - this.updatedAt) / 60_000) * perMinute);
    this.updatedAt = now;
    return this.tokens;
  }

  take(cost = 1): boolean {
    if (this.left < cost) return false;
    this.tokens -= cost;
    return true;
  }
}

/** One of something for each address or table, made when it is first asked for. */
export function oneForEach<Value extends object>(make: () => Value): (key: string) => Value {
  // Bounded by size rather than by `max`, which would allocate for all of them at once.
  const known = new LRUCache<string, Value>({ maxSize: KEYS_REMEMBERED, sizeCalculation: () => 1, memoMethod: make });
  return (key) => known.memo(key);
}
