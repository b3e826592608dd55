import { expect, it } from "vitest";
import { formatsIn, readWholeNumber } from "./formats.ts";
import { LANGUAGES } from "./languages.ts";

it.each(LANGUAGES)("reads back the numbers that %s writes", (language) => {
  const numbers = [0, 950, 5000, 20_000, 1_250_000];
  expect(numbers.map(formatsIn(language, {}).number).map(readWholeNumber)).toEqual(numbers);
});

it.each(["20000", " 20 000 ", "20\u202f000", "20’000"])("reads %j as people type it", (typed) =>
  expect(readWholeNumber(typed)).toBe(20_000),
);

it.each(["", "20k", "2e4", "-5000", "2,5", "20.00", "5000,50", "0.500", "2000.000", "1.000,000", "0x50"])(
  "makes no guess at %j",
  (typed) => expect(readWholeNumber(typed)).toBeUndefined(),
);
