import { tenThousand } from "@dice-night/engine/ten-thousand";
import { expect, it } from "vitest";
import { entryOf, erased, turnOf, typedIn, withDie, withNextRoll, withPart } from "./turn-draft.ts";

const turnUnder = (rules, offer = null) => ({
  ...tenThousand.start(tenThousand.readRules(rules), 2),
  stage: { kind: "turnStart", offer },
});

/** A number is a die, "|" the next roll, "<" the erase key, and any other text a key. */
const tapped = (position, taps, start = {}) =>
  taps.reduce((draft, tap) => {
    if (typeof tap === "number") return withDie(position, draft, tap) ?? draft;
    if (tap === "|") return withNextRoll(draft);
    return tap === "<" ? erased(draft) : withPart(draft, typedIn(draft) + tap);
  }, start);

it.each([
  ["dice of one roll combine", {}, [5, 5, 5], { points: 500, diceLeft: 2, kept: [[5, 5, 5]] }],
  ["those of two do not", {}, [5, "|", 5, 5], { points: 150, diceLeft: 2, kept: [[5], [5, 5]] }],
  ["also after an erased die", {}, [5, "|", 1, "<", 5, 5], { points: 150, diceLeft: 2, kept: [[5], [5, 5]] }],
  ["all dice come back", {}, [1, 2, 3, 4, 5, 1], { points: 1600, diceLeft: 4, kept: [[1, 2, 3, 4, 5], [1]] }],
  [
    "six dice make three pairs",
    { dice: 6, threePairs: 750 },
    [2, 2, 3, 3, 4, 4],
    { points: 750, diceLeft: 0, kept: [[2, 2, 3, 3, 4, 4]] },
  ],
  ["typed points and dice mix", {}, [1, "3", "50", 5], { points: 500 }],
  ["five 1s win on top of the turn", {}, ["5", "00", 1, 1, 1, 1, 1, 5], { points: 500, wins: true, diceLeft: 0 }],
])("adds up a turn: %s", (_, rules, taps, entry) => {
  const position = turnUnder(rules);
  expect(entryOf(position, 1, tapped(position, taps))).toEqual({ seat: 1, ...entry });
});

it("goes on from inherited dice, of which there are only so many", () => {
  const position = turnUnder({}, { from: 1, points: 700, diceLeft: 2 });
  const entry = entryOf(position, 0, tapped(position, [5, 5, 5], { inherits: 2 }));
  expect(entry).toMatchObject({ points: 850, inherited: 700, diceLeft: 4 });
  expect(turnOf(position, { inherits: 2 }).hasScored).toBe(false);
  expect(entryOf(position, 0, tapped(position, [1], { inherits: 5 })).diceLeft).toBeUndefined();
});

it("tells a die that scores nothing, and starts no roll after it", () => {
  const position = turnUnder({});
  expect(turnOf(position, tapped(position, [1, 2, 2, 3, 4, 1]))).toMatchObject({
    hasDeadDice: true,
    own: [[1, 2, 2, 3, 4]],
  });
});
