import { expect, it } from "vitest";
import { Headcount } from "./headcount.ts";

const LONG_MS = 600_000;

it("keeps one place for a token, however often it asks, until it has come and gone", () => {
  const headcount = new Headcount(2);
  headcount.arrive("mo");
  headcount.expect("kim", LONG_MS);
  headcount.expect("kim", LONG_MS);
  expect([headcount.isFullFor("kim"), headcount.isFullFor("ana")]).toEqual([false, true]);
  headcount.arrive("kim");
  headcount.expect("kim", LONG_MS);
  expect(headcount.isFullFor("ana")).toBe(true);
  headcount.leave("kim");
  expect(headcount.isFullFor("ana")).toBe(false);
});

it("frees the place of a token that never comes", () => {
  const headcount = new Headcount(1);
  headcount.expect("kim", 0);
  expect(headcount.isFullFor("ana")).toBe(false);
});
