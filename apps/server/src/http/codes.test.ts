import { range } from "@dice-night/engine";
import { expect, it } from "vitest";
import { codeSource } from "./codes.ts";

it("draws four letters without vowels or look-alikes, and five before one guess in a thousand would find a table", async () => {
  const draw = codeSource(async (length) => (length === 4 ? 35 : 0));
  const codes = await Promise.all(range(200).map(draw));
  expect(codes.filter((code) => /[^A-Z]|[AEIOUYLQV]/.test(code))).toEqual([]);
  const short = 35 + codes.filter(({ length }) => length === 4).length;
  expect([short > 60, short <= 17 ** 4 / 1000]).toEqual([true, true]);
  expect(codes.at(-1)).toHaveLength(5);
});
