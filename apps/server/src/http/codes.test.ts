import { expect, it } from "vitest";
import { codeSource } from "./codes.ts";

it("draws four letters without vowels or look-alikes, and five once 1% of those are in use", async () => {
  const draw = codeSource(async (length) => (length === 4 ? 35 : 0));
  const codes = [];
  while (codes.length < 900) codes.push(await draw());
  expect(codes.filter((code) => /[^A-Z]|[AEIOUYLQV]/.test(code))).toEqual([]);
  expect(codes.findIndex(({ length }) => length === 5) + 35).toBe(Math.ceil(17 ** 4 / 100));
});
