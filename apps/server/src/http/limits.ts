import type { IncomingMessage } from "node:http";
import { Refusal } from "@dice-night/engine";
import { LIMITS, Objected } from "@dice-night/protocol";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Settings } from "../settings.ts";

/** One household has a whole IPv6 /64. */
function household(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

/** Each trusted proxy appends the address that it saw; whatever stands before those is the client's own claim. */
export function clientAddress(request: IncomingMessage, trustedProxies: number): string {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "")
    .split(",")
    .map((hop) => hop.trim())
    .filter(Boolean);
  const hops = [...forwarded, request.socket.remoteAddress ?? ""];
  return household(hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? "");
}

const TOO_MANY = { requests: "tooManyRequests", tables: "tooManyTables", wrongCodes: "tooManyWrongCodes" } as const;

/** Rates and counts per client address, within this process. */
export class AddressLimits {
  private readonly settings: Pick<Settings, "rateLimits" | "trustedProxies">;
  private readonly sockets = new Map<string, number>();
  private readonly rates = {
    requests: new RateLimiterMemory({ points: LIMITS.requestsPerAddressPerMinute, duration: 60 }),
    tables: new RateLimiterMemory({ points: LIMITS.tablesPerAddressPerHour, duration: 3600 }),
    wrongCodes: new RateLimiterMemory({ points: LIMITS.wrongCodesPerAddressPerTenMinutes, duration: 600 }),
  };

  constructor(settings: Pick<Settings, "rateLimits" | "trustedProxies">) {
    this.settings = settings;
  }

  async spend(rate: keyof typeof TOO_MANY, request: IncomingMessage, points = 1): Promise<void> {
    if (!this.settings.rateLimits || points === 0) return;
    await this.rates[rate].consume(this.addressOf(request), points).catch(() => {
      throw new Objected({ cause: TOO_MANY[rate] });
    });
  }

  /** Past the limit on wrong codes, right ones are refused too: else guessing could go on. */
  async guessing<Result>(request: IncomingMessage, lookUp: () => Promise<Result>): Promise<Result> {
    if (!this.settings.rateLimits) return lookUp();
    const { wrongCodes } = this.rates;
    const address = this.addressOf(request);
    if ((await wrongCodes.get(address))?.remainingPoints === 0) throw new Objected({ cause: TOO_MANY.wrongCodes });
    return lookUp().catch(async (error: unknown) => {
      if (error instanceof Refusal && error.reason === "unknownTable") await wrongCodes.penalty(address);
      throw error;
    });
  }

  hasRoomForSocket(request: IncomingMessage): boolean {
    return (this.sockets.get(this.addressOf(request)) ?? 0) < LIMITS.connectionsPerAddress;
  }

  /** Counts a socket until the returned function is called; null where the address has too many. */
  readonly openSocket = (request: IncomingMessage): (() => void) | null => {
    if (!this.settings.rateLimits) return () => {};
    if (!this.hasRoomForSocket(request)) return null;
    const address = this.addressOf(request);
    const add = (change: number) => {
      const count = (this.sockets.get(address) ?? 0) + change;
      if (count > 0) this.sockets.set(address, count);
      else this.sockets.delete(address);
    };
    add(1);
    return () => add(-1);
  };

  private addressOf(request: IncomingMessage): string {
    return clientAddress(request, this.settings.trustedProxies);
  }
}
