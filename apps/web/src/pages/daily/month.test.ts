import { expect, it } from "vitest";
import { firstWeekday, monthAfter, monthBefore, weeksOf } from "./month.ts";

it("begins a month's weeks on the locale's first weekday", () => {
  const ends = (language) => {
    const weeks = weeksOf("2027-02", firstWeekday(language));
    return [weeks[0][0], weeks.at(-1).at(-1)];
  };
  expect(ends("de-DE")).toEqual(["2027-02-01", "2027-02-28"]);
  expect(ends("en-US")).toEqual(["2027-01-31", "2027-03-06"]);
  expect(ends("not a language")).toEqual(ends("de-DE"));
});

it("turns from month to month", () => {
  expect([monthBefore("2027-01"), monthAfter("2026-12"), monthAfter("2027-02")]).toEqual([
    "2026-12",
    "2027-01",
    "2027-03",
  ]);
});
