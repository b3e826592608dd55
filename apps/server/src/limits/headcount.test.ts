import { expect, it } from "vitest";
import { Headcount } from "./headcount.ts";

const LONG_MS = 600_000;

it("keeps one place for a token, however often it asks, until it has come and gone", () => {
  const headcount = new Headcount();
  headcount.expect("kim", LONG_MS);
  headcount.expect("kim", LONG_MS);
  expect([headcount.before("kim"), headcount.before("ana")]).toEqual([0, 1]);
  headcount.arrive("kim");
  headcount.expect("kim", LONG_MS);
  expect(headcount.before("ana")).toBe(1);
  headcount.leave("kim");
  expect(headcount.before("ana")).toBe(0);
});

it("frees the place of a token that never comes", () => {
  const headcount = new Headcount();
  headcount.expect("kim", 0);
  expect(headcount.before("ana")).toBe(0);
});
