import { expect, it } from "vitest";
import { text } from "../../text/index.ts";
import { loadWords } from "../../text/load.ts";
import { decidingDigits } from "./scores.ts";

await loadWords("all");

it.each([
  [[12_310, 14_020], "12.3\u00a0s, 14.0\u00a0s"],
  [[12_310, 12_340], "12.31\u00a0s, 12.34\u00a0s"],
  [[12_311, 12_312, 9000], "12.311\u00a0s, 12.312\u00a0s, 9.000\u00a0s"],
  [[12_311, 12_311], "12.3\u00a0s, 12.3\u00a0s"],
])("shows the times %j as %s", (times, shown) => {
  const digits = decidingDigits(times, "milliseconds");
  expect(times.map((time) => text.format.score(time, "milliseconds", digits)).join(", ")).toBe(shown);
});
