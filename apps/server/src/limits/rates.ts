import { LIMITS } from "@dice-night/protocol";
import type { Allowances } from "./allowance.ts";
import type { Share } from "./turns.ts";

// Every rate, by whom it is counted for. `RATE_LIMITS=off` lifts them.

export const OF_SERVER = { wrongCodes: { burst: 1000, perMinute: 60 } };

export const OF_ADDRESS = {
  requests: { burst: LIMITS.requestsPerAddressPerMinute, perMinute: LIMITS.requestsPerAddressPerMinute },
  tables: { burst: LIMITS.tablesPerAddressPerHour, perMinute: LIMITS.tablesPerAddressPerHour / 60 },
  wrongCodes: { burst: 100, perMinute: 10 },
  /** What is left to an address while the server's is used up. */
  wrongCodesAtCeiling: { burst: 3, perMinute: 0.2 },
  /** Claims by name, which could else be used to try names, or to keep a table from expiring. */
  knocks: { burst: 60, perMinute: 2 },
  copyBytes: { burst: 30_000_000, perMinute: 1_000_000 },
  starts: { burst: 2000, perMinute: 60 },
  moves: { burst: 100_000, perMinute: 6000 },
  historyMoves: { burst: 1_000_000, perMinute: 600_000 },
};

/** As each listener gets them. A table's players have this much, and so have the others together. */
const TALK_BYTES = { burst: 128_000, perMinute: 1_000_000 };

export const OF_TABLE = {
  abandons: { burst: 30, perMinute: 4 },
  playersTalk: TALK_BYTES,
  crowdsTalk: TALK_BYTES,
};

export const OF_CONNECTION = {
  messages: { burst: LIMITS.messageBurst, perMinute: 60 * LIMITS.messagesPerSecond },
  /** Messages that were refused for their rate. A client that runs out of these is dropped. */
  excess: { burst: 5 * LIMITS.messageBurst, perMinute: 60 * LIMITS.messagesPerSecond },
  chat: { burst: LIMITS.chatsPerTenSeconds, perMinute: 6 * LIMITS.chatsPerTenSeconds },
  /** `roster`, `claim` and `notify`, each of which goes through all of a table's people or results. */
  errands: { burst: 20, perMinute: 30 },
  historyMoves: { burst: 60_000, perMinute: 60_000 },
};

/** All that one address may still do, and its claim on the event loop. */
export interface Account extends Allowances<typeof OF_ADDRESS> {
  readonly address: string;
  readonly share: Share;
}
