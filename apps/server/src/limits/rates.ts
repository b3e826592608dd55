import { LIMITS, RATES } from "@dice-night/protocol";
import type { Allowances } from "./allowance.ts";
import type { Share } from "./turns.ts";

// Every rate, by whom it is counted for.

export const OF_SERVER = { wrongCodes: RATES.wrongCodesPerServer };

export const OF_ADDRESS = {
  requests: { burst: LIMITS.requestsPerAddressPerMinute, perMinute: LIMITS.requestsPerAddressPerMinute },
  tables: { burst: LIMITS.tablesPerAddressPerHour, perMinute: LIMITS.tablesPerAddressPerHour / 60 },
  wrongCodes: RATES.wrongCodesPerAddress,
  wrongCodesAtCeiling: RATES.wrongCodesPerAddressAtCeiling,
  starts: RATES.startsPerAddress,
  moves: RATES.movesPerAddress,
  history: RATES.historyMovesPerAddress,
};

export const OF_TABLE = {
  abandons: RATES.abandonedGamesPerTable,
  playersTalk: RATES.talkBytesPerTable,
  crowdsTalk: RATES.talkBytesPerTable,
};

export const OF_CONNECTION = {
  messages: { burst: LIMITS.messageBurst, perMinute: 60 * LIMITS.messagesPerSecond },
  /** Messages that were refused for their rate. A client that runs out of these is dropped. */
  excess: { burst: 5 * LIMITS.messageBurst, perMinute: 60 * LIMITS.messagesPerSecond },
  chat: { burst: LIMITS.chatsPerTenSeconds, perMinute: 6 * LIMITS.chatsPerTenSeconds },
  history: RATES.historyMovesPerConnection,
};

/** All that one address may still do, and its claim on the event loop. */
export interface Account extends Allowances<typeof OF_ADDRESS> {
  readonly address: string;
  readonly share: Share;
}
