import { range, replay } from "@dice-night/engine";
import { beforeAll, expect, it, vi } from "vitest";
import { tenThousandUi } from "../../games/ten-thousand/index.ts";
import { text } from "../../text/index.ts";
import { loadWords } from "../../text/load.ts";
import { reasonFor } from "./mistakes.ts";
import { tallyOf } from "./reckoning.tsx";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

beforeAll(() => loadWords("all"));

const you = { name: "Kim", mine: true };
const points = (amount) => ({ amount, unit: "points" });
const chance = (amount) => ({ amount, unit: "winChance" });

it.each([
  [[], "0.0 points", undefined],
  [[points(0.02)], "<0.1 points", undefined],
  [
    [chance(0.055), chance(0.016)],
    "2 slips at the finish",
    "At the finish, 2 choices cost you up to 5.5% each in chance to win.",
  ],
  [[points(12), points(3), chance(0.2)], "−15.0 points", "At the finish, one choice cost you 20% in chance to win."],
])("never tallies mistakes as nothing: %j", (costs, shown, sentence) => {
  const { figure, finish } = tallyOf(costs, "points", you);
  expect([`${figure.value} ${figure.detail}`, finish]).toEqual([shown, sentence]);
});

it.each([
  ["winChance", chance, 0.01],
  ["average", points, 1],
])("shows a cost that is the difference of the two figures of its reason: %s", (kind, costOf, scale) => {
  const tenthsIn = (words) => words.match(/\d+(\.\d)?/g).map((figure) => Math.round(figure * 10));
  for (const at of range(200)) {
    const [best, played] = [4.5 + at * 0.037, 2.96 + at * 0.013].map((figure) => figure * scale);
    const [shownBest, shownPlayed] = tenthsIn(
      reasonFor({ why: { kind, best, played }, cost: costOf(best - played) }, you),
    );
    expect(tenthsIn(text.review.cost(costOf(best - played)))).toEqual([shownBest - shownPlayed]);
  }
});

it("calls a roll fresh where dice could be inherited", () => {
  const moves = [
    { seat: 0, type: "roll", dice: [6] },
    { seat: 1, type: "roll", dice: [1] },
    { seat: 0, type: "roll", dice: [1, 1, 1, 2, 3] },
    { seat: 0, type: "stay" },
    { seat: 1, type: "roll", dice: [1, 1, 1, 2, 3] },
  ].map((move) => ({ ...move, at: 0 }));
  const rules = tenThousandUi.game.readRules({ opening: 0 });
  const { steps } = replay({ format: 1, game: "tenThousand", rules, players: ["Kim", "Ana"], moves });
  expect(steps.slice(2).map(({ move, before }) => tenThousandUi.describe(move, before))).toEqual([
    "Roll",
    "Stay",
    "Roll five fresh",
  ]);
});
