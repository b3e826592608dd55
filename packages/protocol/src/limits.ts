/**
 * Sizes hold always; rates and counts are lifted by `RATE_LIMITS=off`. A party behind one address shares that address's
 * limits: docs/protocol.md says which of them it can meet.
 */
export const LIMITS = {
  nameLength: 20,
  chatLength: 200,
  /** Of those who are connected. */
  queueLength: 32,
  claims: 16,
  bans: 500,
  messageBytes: 4096,
  requestBytes: 2048,
  /** What may wait unsent for a client before it is dropped. */
  unreadBytes: 512 * 1024,
  messagesPerSecond: 50,
  messageBurst: 200,
  chatsPerTenSeconds: 10,
  tablesPerAddressPerHour: 120,
  requestsPerAddressPerMinute: 1200,
  connectionsPerTable: 1200,
  connectionsPerAddress: 300,
} as const;

/** So much at once, and then so much more each minute. */
export interface Rate {
  readonly burst: number;
  readonly perMinute: number;
}

/** Budgets for guesses, and for what is stored, read back or sent to many. `RATE_LIMITS=off` lifts them. */
export const RATES = {
  wrongCodesPerAddress: { burst: 100, perMinute: 10 },
  wrongCodesPerServer: { burst: 1000, perMinute: 60 },
  /** What is left to an address while the server's is used up. */
  wrongCodesPerAddressAtCeiling: { burst: 3, perMinute: 0.2 },
  abandonedGamesPerTable: { burst: 30, perMinute: 4 },
  startsPerAddress: { burst: 2000, perMinute: 60 },
  movesPerAddress: { burst: 100_000, perMinute: 6000 },
  historyMovesPerConnection: { burst: 60_000, perMinute: 60_000 },
  historyMovesPerAddress: { burst: 1_000_000, perMinute: 600_000 },
  /** As each listener gets them. A table's players have this much, and so have the others together. */
  talkBytesPerTable: { burst: 128_000, perMinute: 1_000_000 },
} as const satisfies Record<string, Rate>;

export const BOT_LEVELS = ["easy", "casual", "expert"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ["👏", "😂", "😱", "🔥", "🍀", "😭"] as const;
