import { afterEach, expect, it, vi } from "vitest";
import { visitWith } from "../../test/device.ts";
import { isDate } from "../days/dates.ts";
import stored from "./fixtures/days-v1.json";

const visit = () => visitWith(stored);

afterEach(() => vi.unstubAllGlobals());

const noon = (date) => new Date(`${date}T12:00`).getTime();

const day = (date, more) => ({ date, counted: true, gameId: date, score: 50, ...more });

it("knows a date from what only looks like one", () => {
  const dates = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "today"];
  expect(dates.filter(isDate)).toEqual(["2028-02-29"]);
});

it("counts the stored days in a row until a whole day is missed", async () => {
  const { days, streakOf } = await visit();
  const streaks = ["2026-12-31", "2027-01-01", "2027-01-02"].map((date) =>
    streakOf(days.current.value, Date.parse(`${date}T12:00+01:00`), 60),
  );
  expect(streaks).toEqual([2, 2, 0]);
});

it("returns to an interrupted box for a day, and not once it has ended", async () => {
  const { dueDate, noteDay, begunDays } = await visit();
  const due = ["2026-12-31", "2027-01-02", "2027-01-04"].map((date) => dueDate(noon(date)));
  expect(due).toEqual(["2027-01-01", "2027-01-01", "2027-01-04"]);
  noteDay(day("2027-01-01"));
  expect([dueDate(noon("2027-01-02")), begunDays.current.value]).toEqual(["2027-01-02", []]);
});

it("keeps a streak over a date that a flight east skips, and on a flight back west", async () => {
  const { streakOf } = await visit();
  const before = [day("2027-03-01", { utcOffset: -480 }), day("2027-02-28")];
  const landed = Date.parse("2027-03-03T07:00+11:00");
  expect(streakOf(before, landed, 660)).toBe(2);
  const after = [day("2027-03-03", { begunAt: landed, utcOffset: 660 }), ...before];
  expect([streakOf(after, landed, 660), streakOf(after, landed, -480)]).toEqual([3, 3]);
  expect(streakOf(before, Date.parse("2027-03-03T07:00-08:00"), -480)).toBe(0);
});

it("merges days without doubling a date or replacing a counted try", async () => {
  const { oneForEachDate } = await visit();
  const own = [day("2027-01-03"), day("2027-01-02", { counted: false }), day("2027-01-01")];
  const imported = [
    day("2027-01-01", { expert: 44 }),
    day("2027-01-02", { gameId: "other" }),
    day("2027-01-03", { gameId: "other", score: 1 }),
    day("2027-01-04"),
  ];
  expect(oneForEachDate([...own, ...imported])).toEqual([imported[3], own[0], imported[1], imported[0]]);
});
