export const PACES = ["slow", "normal", "fast"] as const;

export type Pace = (typeof PACES)[number];

/** What a table's pace does to its bots' pauses, and to the time that pages give their moves. */
export const PACE_FACTORS: Readonly<Record<Pace, number>> = { slow: 1.75, normal: 1, fast: 0.5 };

/** At normal pace: long enough to read the dice that lie on the table. */
export const usualBotPauseMs = (diceOnTable: number): number => 300 + 150 * Math.max(2, diceOnTable);

/** Between rounds, screens and bots rest for this many of a bot's pauses. */
export const PAUSES_BETWEEN_ROUNDS = 5;

export const COUNTDOWN_MS = 15_000;
