import { Objected, readCode } from "@dice-night/protocol";
import { arrivalOf, isExpected, type Visitor } from "@dice-night/table";
import type { Store } from "../store/store.ts";
import type { Allowance } from "./allowance.ts";
import { Gate } from "./gate.ts";
import type { Account } from "./rates.ts";

/** So that one address's flood of codes does not fill the store's queue. */
const LOOKUPS_AT_ONCE_PER_ADDRESS = 8;

/** Stands between a typed code and its table, so that codes cannot be tried until one is right. */
export class Guesses {
  private readonly store: Store;
  private readonly ofServer: Allowance;
  private readonly lookups = new Gate(Infinity, LOOKUPS_AT_ONCE_PER_ADDRESS);

  constructor(store: Store, ofServer: Allowance) {
    this.store = store;
    this.ofServer = ofServer;
  }

  /**
   * Past the limit a right code gets the same answer as a wrong one, unless the visitor has more than the code: a link's
   * key, or a token that has been there.
   */
  check(account: Account, typed: string, visitor: Visitor | undefined): Promise<string> {
    return this.lookups.pass(account.address, () => this.judge(account, readCode(typed), visitor));
  }

  private async judge(account: Account, code: string | null, visitor: Visitor | undefined): Promise<string> {
    const exists = code !== null && (await this.store.epochOf(code)) !== null;
    // Judged after the look-up and in one go, so that guesses gain nothing by coming at once.
    const { wrongCodes, wrongCodesAtCeiling } = account;
    const waitMs = Math.max(wrongCodes.msUntilNext, this.ofServer.left < 1 ? wrongCodesAtCeiling.msUntilNext : 0);
    if (waitMs > 0) {
      const data = exists && visitor && (await this.store.readTable(code).catch(() => null));
      if (data && isExpected(data, arrivalOf(data, visitor, Date.now()))) return code;
      throw new Objected({ cause: "tooManyWrongCodes" }, waitMs);
    }
    if (exists) return code;
    for (const allowance of [wrongCodes, wrongCodesAtCeiling, this.ofServer]) allowance.take();
    throw new Objected({ cause: "unknownTable" });
  }
}
