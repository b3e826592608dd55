import type { IncomingMessage } from "node:http";
import { LIMITS } from "@dice-night/protocol";
import type { Request, Response } from "express";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { TryLater } from "../http/errors.ts";
import { Holdings } from "../http/holdings.ts";
import type { Settings } from "../settings.ts";
import { Counts } from "./by-key.ts";
import { believedHops } from "./client-address.ts";
import { Exchange } from "./transfers.ts";
import { shareOfAddress, turns } from "./turns.ts";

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

const TOO_MANY = { requests: "tooManyRequests", tables: "tooManyTables" } as const;

type Counted = keyof typeof TOO_MANY;

/** Requests that wait for their turn, pages and their files included. Far more than a party's browsers send at once. */
const MAX_BACKLOG = 4000;

/** Rates and counts per client address, within this process. */
export class AddressLimits {
  private readonly settings: Pick<Settings, "rateLimits" | "trustedProxies">;
  private readonly holdings: Holdings;
  private readonly sockets = new Counts();
  private readonly rates = {
    requests: new RateLimiterMemory({ points: LIMITS.requestsPerAddressPerMinute, duration: 60 }),
    tables: new RateLimiterMemory({ points: LIMITS.tablesPerAddressPerHour, duration: 3600 }),
  };
  /** What each request has cost, and its address, which a closed socket no longer tells. */
  private readonly bills = new WeakMap<IncomingMessage, { address: string } & Record<Counted, number>>();

  constructor(settings: Pick<Settings, "rateLimits" | "trustedProxies">, holdings = new Holdings()) {
    this.settings = settings;
    this.holdings = holdings;
  }

  /** Lets a request go on in its address's turn. */
  readonly inTurn = (request: IncomingMessage, _response: unknown, next: () => void): void => {
    const share = shareOfAddress(this.addressOf(request));
    if (this.settings.rateLimits && share.backlog >= MAX_BACKLOG) request.socket.destroy();
    else turns.takeIn(share, next);
  };

  exchange(request: Request, response: Response): Exchange {
    return new Exchange(request, response, this.addressOf(request), this.holdings);
  }

  async spend(rate: Counted, request: IncomingMessage): Promise<void> {
    if (!this.settings.rateLimits) return;
    const bill = this.billOf(request);
    await this.rates[rate].consume(bill.address).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new TryLater({ cause: TOO_MANY[rate] }, msBeforeNext);
    });
    bill[rate]++;
  }

  /** For a request that has to be repeated through no fault of its sender's. */
  async refund(request: IncomingMessage): Promise<void> {
    const bill = this.billOf(request);
    for (const rate of ["requests", "tables"] as const) {
      if (bill[rate] > 0) await this.rates[rate].reward(bill.address, bill[rate]);
      bill[rate] = 0;
    }
  }

  get areOn(): boolean {
    return this.settings.rateLimits;
  }

  hasRoomForSocket(request: IncomingMessage): boolean {
    return this.sockets.of(this.addressOf(request)) < LIMITS.connectionsPerAddress;
  }

  /** Counts a socket until the returned function is called; null where the address has too many. */
  readonly openSocket = (request: IncomingMessage): (() => void) | null => {
    if (!this.settings.rateLimits) return () => {};
    if (!this.hasRoomForSocket(request)) return null;
    const address = this.addressOf(request);
    this.sockets.add(address, 1);
    return () => this.sockets.add(address, -1);
  };

  addressOf(request: IncomingMessage): string {
    return this.billOf(request).address;
  }

  private billOf(request: IncomingMessage) {
    const known = this.bills.get(request);
    if (known) return known;
    const bill = {
      address: clientAddress(request, believedHops(request, this.settings.trustedProxies)),
      requests: 0,
      tables: 0,
    };
    this.bills.set(request, bill);
    return bill;
  }
}
