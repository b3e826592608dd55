/**
 * Sizes hold always; rates and counts are lifted by `RATE_LIMITS=off`. A party behind one address shares that address's
 * limits: docs/protocol.md says which of them it can meet.
 */
export const LIMITS = {
  nameLength: 20,
  tableNameLength: 30,
  chatLength: 200,
  /** Of those who are connected. */
  queueLength: 32,
  claims: 16,
  bans: 500,
  messageBytes: 4096,
  requestBytes: 2048,
  /** Of the copy that the server keeps for a device. */
  copyBytes: 1_000_000,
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

export const BOT_LEVELS = ["easy", "casual", "expert"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ["👏", "😂", "😱", "🔥", "🍀", "😭"] as const;
