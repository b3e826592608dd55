import { signal } from "@preact/signals";

// A date is YYYY-MM-DD, and a day is its number from 1970-01-01. Neither has a time zone.

const DAY_MS = 86_400_000;

export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Browsers read February 30 as a day in March, or not at all. */
export const isDate = (date: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(dayNumber(date)) && dateOf(dayNumber(date)) === date;

/** In minutes ahead of UTC. */
export const utcOffsetAt = (time: number): number => -new Date(time).getTimezoneOffset();

export const dayAt = (time: number, utcOffset: number): number => Math.floor((time + utcOffset * 60_000) / DAY_MS);

/** By the device's own clock. */
const dateAt = (time: number): string => dateOf(dayAt(time, utcOffsetAt(time)));

const seenDate = signal(dateAt(Date.now()));

/** Whatever shows it is drawn again when the date changes. */
export function today(): string {
  void seenDate.value;
  return dateAt(Date.now());
}

/** No timer can be set for midnight, since a phone sleeps and travels. A touch looks first, so that it plays no stale box. */
export function followDate(): void {
  const look = () => {
    seenDate.value = dateAt(Date.now());
  };
  setInterval(look, 1000);
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, look, { capture: true });
}
