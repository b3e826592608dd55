import type { ScoreUnit } from "@dice-night/engine";
import type { Score } from "./game-words.ts";

/** The words that a language's figures take. */
interface FigureWords {
  /** A figure just short of a bound, or just past it. */
  under(figure: string): string;
  over(figure: string): string;
  throws: readonly [one: string, many: string];
  /** From none to six. */
  counts: readonly string[];
}

/** Less than this rounds to nothing in an `estimate`. */
export const NOTICEABLE = 0.05;

/** French parts its digits by a narrow space, which the font lacks. */
const inTheFont = (figure: string) => figure.replace(/\u202f/g, "\u00a0");

/** Whichever mark parts them, digits in threes are thousands, because the number is whole. */
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}([.,'’\s])\d{3}(\2\d{3})*)$/;

/** A whole number as any of our languages writes it, and otherwise nothing. */
export const readWholeNumber = (typed: string): number | undefined =>
  WHOLE_NUMBER.test(typed.trim()) ? Number(typed.replace(/\D/g, "")) : undefined;

/** Numbers, lists and dates as a language writes them. */
export function formatsIn(locale: string, { under, over, throws, counts }: FigureWords) {
  const decimals = (digits: number) =>
    new Intl.NumberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const [whole, tenths] = [decimals(0), decimals(1)];
  const plurals = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);

  const number = (value: number) => inTheFont(whole.format(value));

  /** Small figures keep a decimal. */
  const estimate = (value: number) => (Math.abs(value) < 100 ? tenths.format(value) : number(value));

  const percent = (share: number, maximumFractionDigits = 0) =>
    inTheFont(share.toLocaleString(locale, { style: "percent", maximumFractionDigits }));

  const seconds = (ms: number, digits = 1) =>
    `${inTheFont((digits === 1 ? tenths : decimals(digits)).format(ms / 1000))}\u00a0s`;

  const plural = (count: number, one: string, many: string) => (plurals.select(count) === "one" ? one : many);

  const counted = (count: number, one: string, many: string) => `${number(count)} ${plural(count, one, many)}`;

  /** `digits` are those of a time. */
  const score = (value: number, unit: ScoreUnit, digits?: number) =>
    unit === "milliseconds" ? seconds(value, digits) : number(value);

  return {
    number,
    estimate,
    percent,
    seconds,
    plural,
    counted,
    score,
    inWords: (count: number) => counts[count] ?? number(count),
    capitalised: (words: string) => `${words.charAt(0).toUpperCase()}${words.slice(1)}`,
    list: (items: readonly (string | number)[]) => lists.format(items.map(String)),

    /** An estimate that never rounds something to nothing. */
    amount: (value: number) => (value > 0 && value < NOTICEABLE ? under(estimate(0.1)) : estimate(value)),

    /** A percentage that never rounds something to nothing, or to a certainty. */
    chance(share: number) {
      if (share > 1e-9 && share < 0.001) return under(percent(0.001, 1));
      return share > 0.999 && share < 1 - 1e-9 ? over(percent(0.999, 1)) : percent(share, 1);
    },

    /** Points go without saying. */
    scored: ({ value, unit, digits }: Score) =>
      unit === "throws" ? counted(value, ...throws) : score(value, unit, digits),

    day: (time: number) => new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" }),
    month: (time: number) => new Date(time).toLocaleDateString(locale, { month: "long", year: "numeric" }),

    /** A calendar date, such as 2026-12-25, in these parts. */
    written: (date: string, parts: Intl.DateTimeFormatOptions) =>
      new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" }),
  };
}
