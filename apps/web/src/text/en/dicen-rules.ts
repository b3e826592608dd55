import { DICEN_PENALTY, type DICEN_PRESETS, type DicenRules, type VariantId } from "@dice-night/engine/dicen";
import type { Named, OptionWords } from "../game-words.ts";
import { estimate, percent } from "./grammar.ts";

export const dicenRules = {
  name: "DICEN",
  tagline: "Shut the box",
  presets: {
    allAtOnce: { name: "All at once", summary: "Everyone rolls their own board. No waiting." },
    printed: { name: "As printed", summary: "One roll each, around the table." },
    twoVsTwo: { name: "2 VS 2", summary: "Two teams. A roll can go on your partner’s board." },
    pubBox: { name: "Pub box", summary: "Nine tiles. Roll until you are stuck." },
  } satisfies Record<keyof typeof DICEN_PRESETS, Named>,
  /** Each as it is played when picked by its name. */
  variants: {
    twoVsTwo: { name: "2 VS 2", summary: "Two teams. A roll you cannot play goes on your partner’s board." },
    lucky: { name: "Lucky", summary: "Close the tile that equals the total, or the tiles that equal the faces." },
    even: { name: "Even", summary: "Only 2, 4, 6, 8 and 10. An odd total closes nothing." },
    odds: { name: "Odds", summary: "Only 1, 3, 5, 7 and 9." },
    easyPeasy: { name: "Easy Peasy", summary: "Only the tiles 1 to 7." },
    threeExtreme: { name: "3 Extreme", summary: "Only the tiles 4 to 10." },
    nine: { name: "Classic nine", summary: "The tiles 1 to 9, as on the traditional box." },
    twelve: { name: "Twelve tiles", summary: "The tiles 1 to 12, on one board each and without teams." },
    unluckySeven: {
      name: "Unlucky Number 7",
      summary: "There is no tile 7, and a total of 7 puts you out of the round.",
    },
    sevenToGo: { name: "7 TO GO", summary: "In each round, nothing closes until you have rolled a total of 7." },
    lordOfTheBoard: { name: "Lord of the Board", summary: "Two boards each, and a move may mix them." },
    goGo: { name: "GO GO", summary: "Nobody is out. Clear the board in the fewest throws." },
    timeAttack: {
      name: "Time Attack",
      summary: "All play at once, and nobody is out. Clear the board in the least time.",
    },
  } satisfies Record<VariantId, Named>,
  basic: { name: "Basic", summary: "The tiles 1 to 10." },
  variantGroups: { tiles: "Tiles", dice: "Dice", format: "Boards", goal: "Goal" },
  /** Where other rules change what a variant does. */
  readings: {
    sevenWasted: "There is no tile 7, and a total of 7 is a wasted throw.",
    oneTryForSeven: "Your first roll of a round must be a 7, or you are out.",
    eitherBoard: "Two teams. A roll goes on your board or your partner’s.",
  },
  options: {
    turns: {
      label: "Order of play",
      about: "One roll each seats 4. The other two seat 30, or 8 in Lord of the Board; 2 VS 2 stays at 4.",
      values: { roll: "One roll each", whole: "Roll until out", together: "All at once" },
    },
    rounds: { label: "Rounds", about: "Their scores add up. GO GO and Time Attack have one unless you choose more." },
    reopen: {
      label: "Doubles rescue",
      about: "Stuck on doubles, you may reopen the tile that equals the total and stay in. On 6+6 you pick the tiles.",
      values: { standard: "6+6 reopens 12", generous: "6+6 up to 12", off: "No rescue" },
    },
    dicenEndsRound: {
      label: "After a DICEN",
      about: `If it ends the round, those still in score their open tiles as they stand, and the ${DICEN_PENALTY}.`,
      values: { false: "Others play on", true: "The round ends" },
    },
    oddTotals: {
      label: "An odd total",
      about: "In Even. Being put out by it ends half of all rounds on the first roll.",
      values: { out: "Puts you out", skip: "Wastes the throw" },
    },
    unluckySeven: {
      label: "Rolling a 7",
      about: "In Unlucky Number 7. Losing only the throw makes it easier than the basic game.",
      values: { out: "Puts you out", skip: "Wastes the throw" },
    },
    sevenToGo: {
      label: "Tries for the 7",
      about: "In 7 TO GO. With only one try, five players in six are out at once.",
      values: { retry: "Until it comes", out: "Only one" },
    },
    partnerBoard: {
      label: "Partner’s board",
      about: "In 2 VS 2: when a roll may be played there instead of on your own.",
      values: { whenStuck: "Only when stuck", always: "On any roll" },
    },
  } satisfies Partial<Record<keyof DicenRules, OptionWords>>,
  odds: {
    throws: (throws: number) => `With best play, clearing takes ${estimate(throws)} throws on average.`,
    points: (points: number, dicenChance: number) =>
      `With best play, a round averages ${estimate(points)} points, and the chance of a DICEN is ${percent(dicenChance, 1)}.`,
  },
};
