import type { IncomingMessage } from "node:http";
import { LIMITS, Objected, readCode } from "@dice-night/protocol";
import { arrivalOf, isExpected, type Visitor } from "@dice-night/table";
import type { Request, Response } from "express";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { type Allowance, type Allowances, allowancesFor } from "./allowance.ts";
import { Counts, oneForEach } from "./by-key.ts";
import { clientAddress } from "./client-address.ts";
import { Gate } from "./gate.ts";
import { type Account, OF_ADDRESS, OF_SERVER, OF_TABLE } from "./rates.ts";
import { TableLimits } from "./table-limits.ts";
import { type Transfer, Transfers } from "./transfers.ts";
import { Share, turns } from "./turns.ts";

const TOO_MANY = { requests: "tooManyRequests", tables: "tooManyTables", knocks: "tooManyRequests" } as const;

/** Requests that wait for their turn, pages and their files included. Far more than a party's browsers send at once. */
const MAX_BACKLOG = 4000;

/** So that one address's flood of codes does not fill the store's queue. */
const LOOKUPS_AT_ONCE_PER_ADDRESS = 8;

/**
 * The one door: every request, socket and table of this process gets its limits here. An allowance refuses what comes
 * too often, and a count what is too many at once. Turns and gates only put work in order.
 */
export class Limits {
  private readonly settings: Pick<Settings, "rateLimits" | "trustedProxies">;
  private readonly store: Store;
  private readonly ofServer: Allowances<typeof OF_SERVER>;
  private readonly lookups = new Gate(Infinity, LOOKUPS_AT_ONCE_PER_ADDRESS);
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
    this.store = store;
    this.ofServer = allowancesFor(OF_SERVER, settings.rateLimits);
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

  /** For what a request asks the server to store for its device. */
  spendOnCopy(request: IncomingMessage, bytes: number): void {
    this.accountOf(request).copyBytes.spend({ cause: "tooManyCopies" }, bytes);
  }

  /** For a request that has to be repeated through no fault of its sender's. */
  refund(request: IncomingMessage): void {
    for (const allowance of this.billOf(request).paid.splice(0)) allowance.giveBack();
  }

  /**
   * Stands between a typed code and its table, so that codes cannot be tried until one is right. Past the limit a right
   * code gets the same answer as a wrong one, unless the visitor has more: a link's key, or a token that has been there.
   */
  checkCode(request: IncomingMessage, typed: string, visitor: Visitor | undefined): Promise<string> {
    const account = this.accountOf(request);
    const judge = () => this.judgeCode(account, readCode(typed), visitor);
    return this.lookups.pass(account.address, judge).catch((error) => {
      // Wrong codes must not use up the requests of players at the same address.
      this.refund(request);
      throw error;
    });
  }

  transfer(request: Request, response: Response): Transfer {
    return this.transfers.open(request, response, this.accountOf(request));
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

  private async judgeCode(account: Account, code: string | null, visitor: Visitor | undefined): Promise<string> {
    const exists = code !== null && (await this.store.epochOf(code)) !== null;
    // Each answer of the store starts the next look-up, and a quick store would so keep the event loop to itself.
    await turns.wait(account.share);
    // Judged after the look-up and in one go, so that guesses gain nothing by coming at once.
    const { wrongCodes, wrongCodesAtCeiling } = account;
    const ceiling = this.ofServer.wrongCodes;
    const waitMs = Math.max(wrongCodes.msUntilNext, ceiling.left < 1 ? wrongCodesAtCeiling.msUntilNext : 0);
    if (waitMs > 0) {
      const data = exists && visitor && (await this.store.readTable(code).catch(() => null));
      if (data && isExpected(data, arrivalOf(data, visitor, Date.now()))) return code;
      throw new Objected({ cause: "tooManyWrongCodes" }, waitMs);
    }
    if (exists) return code;
    for (const allowance of [wrongCodes, wrongCodesAtCeiling, ceiling]) allowance.take();
    throw await this.store.removal.refusalAt(code);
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
