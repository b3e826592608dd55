import type { ScoreUnit } from "@dice-night/engine";

/** The language of everything in this folder. */
export const LOCALE = "en";

const plurals = new Intl.PluralRules(LOCALE);
const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const tenths = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const number = (value: number): string => whole.format(value);

/** Small figures keep a decimal. */
export const estimate = (value: number): string => (Math.abs(value) < 100 ? tenths : whole).format(value);

export const percent = (share: number, maximumFractionDigits = 0): string =>
  share.toLocaleString(LOCALE, { style: "percent", maximumFractionDigits });

export const counted = (count: number, one: string, many: string): string =>
  `${number(count)} ${plurals.select(count) === "one" ? one : many}`;

export const list = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat(LOCALE).format(items.map(String));

export const seconds = (ms: number): string => `${tenths.format(ms / 1000)} s`;

export const score = (value: number, unit: ScoreUnit): string =>
  unit === "milliseconds" ? seconds(value) : number(value);

export const scoreWithUnit = (value: number, unit: ScoreUnit): string =>
  unit === "throws" ? counted(value, "throw", "throws") : score(value, unit);

export const day = (time: number): string =>
  new Date(time).toLocaleDateString(LOCALE, { day: "numeric", month: "short" });
