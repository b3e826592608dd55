import { Objected, type Objection, RATES, type TableView } from "@dice-night/protocol";
import type { Accepted, Connection } from "@dice-night/table";
import type { SocketLine } from "../room/wire/line.ts";
import { Allowance } from "./allowance.ts";
import { oneForEach } from "./by-key.ts";

/** What a frame of talk takes beside its speaker's name and what is said. */
const ENVELOPE_BYTES = 60;

/** Listeners get only the tally, so a vote costs them far less than a frame. */
const VOTE_BYTES = 20;

/** By code, so that leaving a table and loading it again renews nothing. */
const ofTable = oneForEach(() => ({
  abandons: new Allowance(RATES.abandonedGamesPerTable),
  playersTalk: new Allowance(RATES.talkBytesPerTable),
  crowdsTalk: new Allowance(RATES.talkBytesPerTable),
}));

const ofAddress = oneForEach(() => ({
  starts: new Allowance(RATES.startsPerAddress),
  moves: new Allowance(RATES.movesPerAddress),
  history: new Allowance(RATES.historyMovesPerAddress),
}));

export interface Spending {
  readonly code: string;
  readonly view: TableView;
  readonly line: SocketLine;
  readonly sender: Connection;
}

function overspending({ code, view, line, sender }: Spending, { type, message }: Accepted): Objection | undefined {
  const sendToAll = (bytes: number): Objection | undefined => {
    const allowance = ofTable(code)[line.isPlayer ? "playersTalk" : "crowdsTalk"];
    return allowance.take(bytes) ? undefined : { cause: "tooMuchTalk" };
  };
  const talk = (bytes: number) => sendToAll(ENVELOPE_BYTES + Buffer.byteLength(sender.place.name) + bytes);
  switch (type) {
    case "move":
      return ofAddress(line.address).moves.take() ? undefined : { cause: "tooManyMoves" };
    case "start":
      return ofTable(code).abandons.left >= 1 && ofAddress(line.address).starts.take()
        ? undefined
        : { cause: "tooManyStarts" };
    // A game can always be ended. It is the next start that has to wait.
    case "abandon":
      return void ofTable(code).abandons.take();
    case "history": {
      const moves = Math.max(0, Math.min(message.limit, view.moveCount - message.from));
      const isAllowed = line.rates?.history.take(moves) && ofAddress(line.address).history.take(moves);
      return isAllowed ? undefined : { cause: "tooFast" };
    }
    case "chat":
      return talk(Buffer.byteLength(message.text));
    case "pick":
    case "hint":
      return talk(message.marks.length);
    case "react":
    case "nudge":
      return talk(0);
    case "vote":
    case "back":
      return sendToAll(VOTE_BYTES);
    default:
      return undefined;
  }
}

/** Charges a message with what taking turns does not bound: what it stores, and what it sends to others or back. */
export function spend(spending: Spending, accepted: Accepted): void {
  const objection = overspending(spending, accepted);
  if (objection) throw new Objected(objection);
}
