/** Sizes hold always; rates and counts are lifted by `RATE_LIMITS=off`. A party of 30 behind one address meets none. */
export const LIMITS = {
  nameLength: 20,
  chatLength: 200,
  queueLength: 32,
  messageBytes: 4096,
  requestBytes: 2048,
  /** What may wait unsent for a client before it is dropped. */
  unreadBytes: 512 * 1024,
  messagesPerSecond: 50,
  messageBurst: 200,
  chatsPerTenSeconds: 10,
  tablesPerAddressPerHour: 120,
  wrongCodesPerAddressPerTenMinutes: 100,
  requestsPerAddressPerMinute: 1200,
  connectionsPerTable: 1200,
  connectionsPerAddress: 300,
} as const;

/** Seconds per move; 0 is off. */
export const TURN_CLOCKS = [0, 15, 30, 60] as const;

export const BOT_LEVELS = ["easy", "casual", "expert"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ["👏", "😂", "😱", "🔥", "🍀", "😭"] as const;
