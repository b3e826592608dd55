import type { IncomingMessage } from "node:http";
import { Objected, RATES, readCode } from "@dice-night/protocol";
import { arrivalOf, isExpected, type Visitor } from "@dice-night/table";
import { TryLater } from "../http/errors.ts";
import type { Store } from "../store/store.ts";
import { Allowance } from "./allowance.ts";
import { oneForEach } from "./by-key.ts";
import { Gate } from "./gate.ts";
import type { AddressLimits } from "./limits.ts";

/** So that one address's flood of codes does not fill the store's queue. */
const LOOKUPS_AT_ONCE_PER_ADDRESS = 8;

/** Stands between a typed code and its table, so that codes cannot be tried until one is right. */
export class Guesses {
  private readonly store: Store;
  private readonly limits: AddressLimits;
  private readonly lookups = new Gate(Infinity, () => LOOKUPS_AT_ONCE_PER_ADDRESS);
  private readonly ofServer = new Allowance(RATES.wrongCodesPerServer);
  private readonly ofAddress = oneForEach(() => ({
    usual: new Allowance(RATES.wrongCodesPerAddress),
    atCeiling: new Allowance(RATES.wrongCodesPerAddressAtCeiling),
  }));

  constructor(store: Store, limits: AddressLimits) {
    this.store = store;
    this.limits = limits;
  }

  /**
   * The code, where the request may go on to its table. Past the limit a right code gets the same answer as a wrong one,
   * unless the visitor has more than the code: a link's key, or a token that has been there.
   */
  async check(request: IncomingMessage, typed: string, visitor: Visitor | undefined): Promise<string> {
    const code = readCode(typed);
    if (code && !this.limits.areOn) return code;
    const address = this.limits.addressOf(request);
    try {
      return await this.lookups.pass(address, () => this.judge(address, code, visitor));
    } catch (error) {
      // Wrong codes must not use up the requests of players at the same address.
      await this.limits.refund(request);
      throw error;
    }
  }

  private async judge(address: string, code: string | null, visitor: Visitor | undefined): Promise<string> {
    const exists = code !== null && (await this.store.epochOf(code)) !== null;
    // Judged after the look-up and in one go, so that guesses gain nothing by coming at once.
    const { usual, atCeiling } = this.ofAddress(address);
    const binding = this.ofServer.left < 1 ? [usual, atCeiling] : [usual];
    const waitMs = this.limits.areOn ? Math.max(...binding.map((allowance) => allowance.msUntilNext)) : 0;
    if (waitMs > 0) {
      const data = exists && visitor && (await this.store.readTable(code).catch(() => null));
      if (data && isExpected(data, arrivalOf(data, visitor, Date.now()))) return code;
      throw new TryLater({ cause: "tooManyWrongCodes" }, waitMs);
    }
    if (exists) return code;
    for (const allowance of [usual, atCeiling, this.ofServer]) allowance.take();
    throw new Objected({ cause: "unknownTable" });
  }
}
