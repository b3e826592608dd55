import { LIMITS, Objected, type TableView } from "@dice-night/protocol";
import type { Accepted } from "@dice-night/table";
import { type Allowances, allowancesFor } from "./allowance.ts";
import { Headcount } from "./headcount.ts";
import { type Account, OF_CONNECTION, type OF_TABLE } from "./rates.ts";
import { Share } from "./turns.ts";

/** What a frame of talk takes beside its speaker's name and what is said. */
const ENVELOPE_BYTES = 60;

/** Listeners get only the tally, so a vote costs them far less than a frame. */
const VOTE_BYTES = 20;

/** These read or write the store, and a person needs few of them. */
const ERRANDS: readonly Accepted["type"][] = ["roster", "claim", "notify", "forget"];

/** What one connection may still send. */
export interface Sender extends Allowances<typeof OF_CONNECTION> {
  readonly account: Account;
}

/** What each listener is sent for a message. */
function talkBytes({ type, message }: Accepted, name: string): number {
  const framed = (bytes: number) => ENVELOPE_BYTES + Buffer.byteLength(name) + bytes;
  switch (type) {
    case "chat":
      return framed(Buffer.byteLength(message.text));
    case "pick":
    case "hint":
      return framed(message.marks.length);
    case "react":
    case "nudge":
      return framed(0);
    case "vote":
    case "back":
      return VOTE_BYTES;
    default:
      return 0;
  }
}

/** The limits of a table in memory, and of its connections. */
export class TableLimits {
  readonly share = new Share();
  readonly headcount: Headcount;
  private readonly allowances: Allowances<typeof OF_TABLE>;
  private readonly areOn: boolean;

  constructor(allowances: Allowances<typeof OF_TABLE>, areOn: boolean) {
    this.allowances = allowances;
    this.areOn = areOn;
    this.headcount = new Headcount(areOn ? LIMITS.connectionsPerTable : Infinity);
  }

  senderFrom(account: Account): Sender {
    return { account, ...allowancesFor(OF_CONNECTION, this.areOn) };
  }

  /** Charges a message with what taking turns does not bound: what it stores, and what it sends to others or back. */
  charge(accepted: Accepted, view: TableView, sender: Sender, name: string, isPlayer: boolean): void {
    const { abandons, playersTalk, crowdsTalk } = this.allowances;
    const { account } = sender;
    if (accepted.type === "move") {
      account.moves.spend({ cause: "tooManyMoves" });
    } else if (accepted.type === "start") {
      if (abandons.left < 1 || !account.starts.take()) throw new Objected({ cause: "tooManyStarts" });
    } else if (accepted.type === "abandon") {
      // A game can always be ended. It is the next start that has to wait.
      abandons.take();
    } else if (accepted.type === "history") {
      const moves = Math.max(0, Math.min(accepted.message.limit, view.moveCount - accepted.message.from));
      for (const { historyMoves } of [sender, account]) historyMoves.spend({ cause: "tooFast" }, moves);
    } else if (ERRANDS.includes(accepted.type)) {
      sender.errands.spend({ cause: "tooFast" });
    } else {
      (isPlayer ? playersTalk : crowdsTalk).spend({ cause: "tooMuchTalk" }, talkBytes(accepted, name));
    }
  }
}
