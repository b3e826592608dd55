import { range } from "@dice-night/engine";
import { dicen, freshSide, outcomeOf, tileSet } from "@dice-night/engine/dicen";
import { randomRules, seededRandom } from "@dice-night/engine/test-kit";
import { beforeAll, expect, it } from "vitest";
import { loadWords } from "../../text/load.ts";
import { dicenPrimer, ROLL, tilesClosed } from "./primer.tsx";

beforeAll(() => loadWords("lobby"));

it("pictures a move that the engine allows, under any rules", () => {
  const random = seededRandom(1);
  for (const rules of range(300).map(() => randomRules(dicen, random))) {
    expect(outcomeOf(rules, freshSide(rules), true, ROLL).choices).toContain(tileSet(tilesClosed(rules)));
  }
});

it.each([
  [{}, /^Roll the dice\. Close tiles that add up to them\. What stays open counts\. Lowest wins\.$/],
  [{ format: "twoVsTwo" }, /No fit\? Use your partner’s board\. Your team’s open tiles count/],
  [{ format: "twoVsTwo", partnerBoard: "always", goal: "goGo" }, /or your partner’s\. Clear both .* Fewest throws/],
  [{ unluckySeven: "out" }, /A 7 puts you out/],
  [{ unluckySeven: "out", goal: "timeAttack" }, /A 7 closes nothing.*Fastest wins/],
  [{ sevenToGo: "out", lucky: true }, /first roll must be a 7\. Close their total, or the two faces/],
])("says what holds under %j", (chosen, said) => {
  const rules = dicen.readRules(chosen);
  expect([...dicenPrimer.turn(rules).map(({ words }) => words), ...dicenPrimer.goal(rules)].join(" ")).toMatch(said);
});
