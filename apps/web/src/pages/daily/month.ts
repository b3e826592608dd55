import { range } from "@dice-night/engine";
import { dateOf, dayNumber } from "../../days/dates.ts";

const MONDAY = 1;

type WeekInfo = { firstDay: number };

/** From 1 for Monday to 7 for Sunday. */
export function firstWeekday(language: string): number {
  try {
    const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(language);
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
  } catch {
    return MONDAY;
  }
}

/** A month is YYYY-MM. */
export const monthOf = (date: string): string => date.slice(0, 7);

export const monthBefore = (month: string): string => monthOf(dateOf(dayNumber(`${month}-01`) - 1));

export const monthAfter = (month: string): string => monthOf(dateOf(dayNumber(`${month}-01`) + 31));

/** The dates of the whole weeks that a month lies in. */
export function weeksOf(month: string, firstDay: number): string[][] {
  const first = `${month}-01`;
  const start = dayNumber(first) - ((new Date(first).getUTCDay() - firstDay + 7) % 7);
  return range(6)
    .map((week) => range(7).map((day) => dateOf(start + 7 * week + day)))
    .filter((week) => week.some((date) => monthOf(date) === month));
}
