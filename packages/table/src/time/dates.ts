export const HOUR_MS = 3_600_000;

export const DAY_MS = 24 * HOUR_MS;

/** How long until `ms` have gone by since a date. One that lies as far ahead has, too: the clock was set back. */
export const leftOf = (ms: number, since: number, date: number): number => (since - date >= ms ? 0 : since + ms - date);
