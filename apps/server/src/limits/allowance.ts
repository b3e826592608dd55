import { Objected, type Objection } from "@dice-night/protocol";

/** So much at once, and then so much more each minute. */
interface Rate {
  readonly burst: number;
  readonly perMinute: number;
}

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

  /** How long until one more can be taken. */
  get msUntilNext(): number {
    return this.msUntil(1);
  }

  take(cost = 1): boolean {
    if (this.left < cost) return false;
    this.tokens -= cost;
    return true;
  }

  /** Takes, or throws the refusal. */
  spend(objection: Objection, cost = 1): void {
    if (!this.take(cost)) throw new Objected(objection, this.msUntil(cost));
  }

  giveBack(): void {
    this.tokens++;
  }

  private msUntil(cost: number): number {
    return Math.max(0, ((cost - this.left) / this.rate.perMinute) * 60_000);
  }
}

export type Allowances<Rates> = { readonly [Name in keyof Rates]: Allowance };

/** The same for all, where the limits are off. */
const ENDLESS = new Allowance({ burst: Infinity, perMinute: 1 });

export function allowancesFor<Rates extends Record<string, Rate>>(rates: Rates, areOn: boolean): Allowances<Rates> {
  const entries = Object.entries(rates).map(([name, rate]) => [name, areOn ? new Allowance(rate) : ENDLESS]);
  return Object.fromEntries(entries);
}
