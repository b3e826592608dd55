const MB = 2 ** 20;

export const CAPACITY = {
  /** For the solutions that games in play use. The largest takes 8 MB. */
  playBytes: 96 * MB,
  /** For those that only reviews use. */
  spareBytes: 32 * MB,
  /** A solution is dropped this long after its last use. */
  keepMs: 10 * 60_000,
  /** Unused for this long, a game's solution gives way to another game's where there is no room for both. */
  givesWayMs: 60_000,
  /** Large solves under way for one address in the lobby and in reviews. A game always has room for its one. */
  largeSolves: 8,
  /** Reviews and small odds under way for one address. */
  quickJobs: 200,
  /** How long a thread for small jobs outlives the last one. */
  idleMs: 15_000,
  /** Each takes about 200 bytes. */
  rememberedOdds: 1000,
  /** Of finished games, for as long as a solution is kept. Each takes under a kilobyte. */
  rememberedHighlights: 1000,
};

export type Capacity = typeof CAPACITY;
