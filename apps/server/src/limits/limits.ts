import type { IncomingMessage } from "node:http";
import { LIMITS, Objected } from "@dice-night/protocol";
import type { Visitor } from "@dice-night/table";
import type { Request, Response } from "express";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { type Allowance, allowancesFor } from "./allowance.ts";
import { Counts, oneForEach } from "./by-key.ts";
import { clientAddress } from "./client-address.ts";
import { Guesses } from "./guesses.ts";
import { type Account, OF_ADDRESS, OF_SERVER, OF_TABLE } from "./rates.ts";
import { TableLimits } from "./table-limits.ts";
import { Transfer, Transfers } from "./transfers.ts";
import { Share, turns } from "./turns.ts";

const TOO_MANY = { requests: "tooManyRequests", tables: "tooManyTables" } as const;

/** Requests that wait for their turn, pages and their files included. Far more than a party's browsers send at once. */
const MAX_BACKLOG = 4000;

/**
 * The one door: every request, socket and table of this process gets its limits here. An allowance refuses what comes
 * too often, and a count what is too many at once. Turns and gates only put work in order.
 */
export class Limits {
  private readonly settings: Pick<Settings, "rateLimits" | "trustedProxies">;
  private readonly guesses: Guesses;
  private readonly transfers = new Transfers();
  private readonly sockets = new Counts();
  /** A closed socket no longer tells its address, so a request's account is kept with what it has cost. */
  private readonly bills = new WeakMap<IncomingMessage, { account: Account; paid: Allowance[] }>();
  private readonly ofAddress = oneForEach(
    (address): Account => ({ address, share: new Share(), ...allowancesFor(OF_ADDRESS, this.settings.rateLimits) }),
  );
  /** By code, so that leaving a table and loading it again renews nothing. */
  private readonly ofTable = oneForEach(() => allowancesFor(OF_TABLE, this.settings.rateLimits));

  constructor(settings: Pick<Settings, "rateLimits" | "trustedProxies">, store: Store) {
    this.settings = settings;
    this.guesses = new Guesses(store, allowancesFor(OF_SERVER, settings.rateLimits).wrongCodes);
  }

  accountOf(request: IncomingMessage): Account {
    return this.billOf(request).account;
  }

  /** Lets a request go on in its address's turn. */
  readonly inTurn = (request: IncomingMessage, _response: unknown, next: () => void): void => {
    const { share } = this.accountOf(request);
    if (this.settings.rateLimits && share.backlog >= MAX_BACKLOG) request.socket.destroy();
    else turns.takeIn(share, next);
  };

  spend(rate: keyof typeof TOO_MANY, request: IncomingMessage): void {
    const { account, paid } = this.billOf(request);
    account[rate].spend({ cause: TOO_MANY[rate] });
    paid.push(account[rate]);
  }

  /** For a request that has to be repeated through no fault of its sender's. */
  refund(request: IncomingMessage): void {
    for (const allowance of this.billOf(request).paid.splice(0)) allowance.giveBack();
  }

  /** The code that was typed, where the request may go on to its table. */
  checkCode(request: IncomingMessage, typed: string, visitor: Visitor | undefined): Promise<string> {
    return this.guesses.check(this.accountOf(request), typed, visitor).catch((error) => {
      // Wrong codes must not use up the requests of players at the same address.
      this.refund(request);
      throw error;
    });
  }

  transfer(request: Request, response: Response): Transfer {
    return new Transfer(request, response, this.accountOf(request), this.transfers);
  }

  checkRoomForSocket(request: IncomingMessage): void {
    if (!this.hasRoomForSocket(request)) throw new Objected({ cause: "tooManyConnections" });
  }

  /** Counts a socket until it closes, unless its address has too many. */
  admitSocket(request: IncomingMessage): boolean {
    if (!this.hasRoomForSocket(request)) return false;
    const { address } = this.accountOf(request);
    this.sockets.add(address, 1);
    request.socket.on("close", () => this.sockets.add(address, -1));
    return true;
  }

  forTable(code: string): TableLimits {
    return new TableLimits(this.ofTable(code), this.settings.rateLimits);
  }

  private hasRoomForSocket(request: IncomingMessage): boolean {
    return !this.settings.rateLimits || this.sockets.of(this.accountOf(request).address) < LIMITS.connectionsPerAddress;
  }

  private billOf(request: IncomingMessage) {
    const bill = this.bills.get(request) ?? {
      account: this.ofAddress(clientAddress(request, this.settings.trustedProxies)),
      paid: [],
    };
    this.bills.set(request, bill);
    return bill;
  }
}
