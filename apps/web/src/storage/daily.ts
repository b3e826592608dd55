import * as v from "valibot";
import { dateOf, dayAt, dayNumber, isDate, today, utcOffsetAt } from "../days/dates.ts";
import { joined } from "./joined.ts";
import { storedList } from "./lists.ts";

export const tryShape = v.object({
  date: v.pipe(v.string(), v.check(isDate)),
  /** Begun on its own date, so it counts toward the streak. */
  counted: v.boolean(),
  /** When it was begun, and how many minutes the device's clock was then ahead of UTC. */
  begunAt: v.optional(v.number()),
  utcOffset: v.optional(v.number()),
});

export type DayTry = v.InferOutput<typeof tryShape>;

/** A day's box that was played to its end. */
export const dayShape = v.object({
  ...tryShape.entries,
  score: v.number(),
  gameId: v.string(),
  /** From 0 to 1, once the review is in. */
  accuracy: v.optional(v.number()),
  /** What the expert scores on those dice, once known. */
  expert: v.optional(v.number()),
});

export type Day = v.InferOutput<typeof dayShape>;

/** One item for each date, latest first. */
export const days = storedList("days");

/** Boxes in which a move has been made, and which have not ended. */
export const begunDays = storedList("begunDays");

export const dayOn = (date: string): Day | undefined => days.current.value.find((day) => day.date === date);

export const begunOn = (date: string): DayTry | undefined => begunDays.current.value.find((day) => day.date === date);

/** A date keeps the try that it has, unless only the other one counted. Two notes of one game fill each other's gaps. */
export function oneForEachDate(all: readonly Day[]): Day[] {
  function join(kept: Day, other: Day): Day {
    if (other.counted && !kept.counted) return other;
    return kept.gameId === other.gameId ? { ...other, ...kept } : kept;
  }
  return joined(all, ({ date }) => date, join).sort((a, b) => b.date.localeCompare(a.date));
}

export function noteBegun(begun: DayTry): void {
  begunDays.update((old) => (old.some(({ date }) => date === begun.date) ? old : [...old, begun]));
}

export function noteDay(day: Day): void {
  days.update((old) => oneForEachDate([...old, day]));
  begunDays.update((old) => old.filter(({ date }) => date !== day.date));
}

/** Two time zones can be this many dates apart. */
const MOST_DAYS_APART = 2;

/** Whether no day was missed between a try and a moment, by the clock of either. So a flight east breaks no streak. */
function leadsTo({ date, utcOffset }: DayTry, laterDay: number, time: number | undefined): boolean {
  const byOldClock = time === undefined || utcOffset === undefined ? laterDay : dayAt(time, utcOffset);
  const gap = laterDay - dayNumber(date);
  return gap <= 1 || (gap <= 1 + MOST_DAYS_APART && byOldClock - dayNumber(date) <= 1);
}

/** Counted tries, latest first, but for those that only a wrong clock can have made. */
const countedBy = <Try extends DayTry>(tries: readonly Try[], today: number): Try[] =>
  tries
    .filter(({ date, counted }) => counted && dayNumber(date) <= today + MOST_DAYS_APART)
    .sort((a, b) => b.date.localeCompare(a.date));

/** The counted days in a row that today's box would go on from, or has. */
export function streakOf(all: readonly Day[], now: number, utcOffset = utcOffsetAt(now)): number {
  const today = dayAt(now, utcOffset);
  const counted = countedBy(all, today);
  const firstMissed = counted.findIndex((day, index) => {
    const next = counted[index - 1];
    return !(next ? leadsTo(day, dayNumber(next.date), next.begunAt) : leadsTo(day, today, now));
  });
  return firstMissed < 0 ? counted.length : firstMissed;
}

/** The counted try that midnight or a journey has interrupted, or else today's. */
export function dueDate(now: number): string {
  const today = dayAt(now, utcOffsetAt(now));
  const [open] = countedBy(begunDays.current.value, today).filter(({ date }) => !dayOn(date));
  return open && leadsTo(open, today, now) ? open.date : dateOf(today);
}

/** Someone who has flown west keeps the box that they opened before. */
export const isStillClosed = (date: string): boolean => date > today() && !begunOn(date) && !dayOn(date);
