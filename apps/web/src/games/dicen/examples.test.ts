import { sum } from "@dice-night/engine";
import { dicen, secondBoard, tileSum } from "@dice-night/engine/dicen";
import { randomRules, seededRandom } from "@dice-night/engine/test-kit";
import { beforeAll, expect, it } from "vitest";
import { loadWords } from "../../text/load.ts";
import { examplesOf } from "./examples.ts";

beforeAll(() => loadWords("all"));

const captions = (chosen) => examplesOf(dicen.readRules(chosen)).map(({ caption }) => caption);

it("pictures what each variant changes", () => {
  expect(captions({ sevenToGo: "retry" }).slice(0, 2)).toEqual([
    "It takes a 7 to start: a wasted throw.",
    expect.stringMatching(/^A 7 starts your round\. Close 7, or/),
  ]);
  expect(captions({ unluckySeven: "out" })).toContain("7 is the unlucky number: out with 48 points.");
  expect(captions({ tiles: "even", oddTotals: "skip" })).toContain("3 is odd, and every tile is even: a wasted throw.");
  expect(captions({ format: "twoVsTwo" })).toContain("8 does not fit your board, so it goes on your partner’s.");
  expect(examplesOf(dicen.readRules({ format: "lordOfTheBoard" })).some(({ picked }) => secondBoard(picked))).toBe(
    true,
  );
});

it("picks only open tiles that make the roll, under any rules", () => {
  const random = seededRandom(1);
  for (let run = 0; run < 300; run++) {
    const rules = randomRules(dicen, random);
    for (const { open, picked, dice, caption } of examplesOf(rules)) {
      expect(picked & ~open).toBe(0);
      expect(rules.lucky ? [0, ...dice, sum(dice)] : [0, sum(dice)]).toContain(tileSum(picked));
      expect(caption).not.toMatch(/Close \.|undefined/);
    }
  }
});
