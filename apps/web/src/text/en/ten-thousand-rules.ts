import type { TEN_THOUSAND_PRESETS, TenThousandRules } from "@dice-night/engine/ten-thousand";
import type { Named, OptionWords } from "../game-words.ts";
import { number } from "./grammar.ts";

export const tenThousandRules = {
  name: "Dice 10,000",
  tagline: "Push your luck",
  presets: {
    printed: { name: "As printed", summary: "Five dice. Inherit what the last player left." },
    quick: { name: "Quick", summary: "The same game, to 4,000." },
    farkle: { name: "Farkle", summary: "Six dice, with three pairs and two triples." },
    sixDice: { name: "Six dice, classic", summary: "Three 1s score 1,000, and three pairs 750." },
  } satisfies Record<keyof typeof TEN_THOUSAND_PRESETS, Named>,
  options: {
    dice: { label: "Dice", about: "With six, a run is 1 to 6 only, and five 1s do not win at once." },
    target: { label: "Points to reach", about: "When someone gets there, everyone else has one last turn." },
    opening: { label: "To start scoring", about: "What your first stay must be worth." },
    minimum: { label: "Least for any stay", about: "What every stay must be worth, inherited points included." },
    inherit: {
      label: "Who may inherit",
      about: "After a stay, the next player may roll the leftover dice, starting from that turn’s points.",
      values: { anyone: "Anyone", onBoard: "After scoring", off: "Nobody" },
    },
    hotDice: {
      label: "When all dice score",
      about: "Keeping the last die brings all the dice back, and the turn’s points stand.",
      values: { may: "You may stay", must: "You must roll on" },
    },
    tripleOnes: { label: "Three 1s score", about: "At 300 they are just three singles." },
    ofAKind: {
      label: "Four or more alike",
      about:
        "Each die past the third doubles the set, or adds the three’s value again. Flat: four score 1,000, five 2,000 and six 3,000.",
      values: { double: "Doubles", add: "Adds", flat: "Flat" },
    },
    flush: { label: "A run scores", about: "All the dice in a row of numbers, in one roll." },
    threePairs: {
      label: "Three pairs score",
      about: "With six dice. The pairs may share a face.",
      values: { 0: "Nothing" },
    },
    twoTriples: {
      label: "Two triples score",
      about: "With six dice. They may share a face.",
      values: { 0: "As two sets" },
    },
  } satisfies Record<keyof TenThousandRules, OptionWords>,
  odds: (points: number) => `With best play, a turn averages ${number(points)} points.`,
};
