import { expect, it } from "vitest";
import { readName } from "./read-text.ts";
import { characters, distinctName } from "./text.ts";

it.each(["Zoë", "李小龍", "محمد", "می\u200cخواهم", "नमस्ते", "<b>Kim</b>", "👩‍👩‍👧‍👦".repeat(20), "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "x".repeat(20)])(
  "takes the name %s as typed",
  (name) => expect(readName(` ${name} `)).toBe(name),
);

it.each([
  ["", "blank"],
  [" \u00a0 ", "blank"],
  ["\u200b\u200d", "blank"],
  ["\u3164", "blank"],
  ["\u2800", "blank"],
  ["x".repeat(21), "up to 20"],
  [`a${"\u0301".repeat(40)}`, "up to 20"],
  ["a\u0000b", "control"],
  ["a\nb", "control"],
  ["a\u202eb", "direction"],
  ["a\u2066b", "direction"],
  ["a\ud800", "control"],
])("refuses the name %j", (name, why) => expect(() => readName(name)).toThrow(why));

it("numbers names that look alike, within the length", () => {
  expect(distinctName("Sam", ["Kim"])).toBe("Sam");
  expect(distinctName("Sam", ["sam", "Sam 2"])).toBe("Sam 3");
  expect(distinctName("Sa\u200bm", ["Sam"])).toBe("Sa\u200bm 2");
  expect(distinctName("Sam\u2800", ["Sam", "Sam 2"])).toBe("Sam\u2800 3");
  const long = "👍🏽".repeat(20);
  expect(characters(distinctName(long, [long])).slice(17)).toEqual(["👍🏽", " ", "2"]);
});
