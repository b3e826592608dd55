import type { TenThousandRules } from "@dice-night/engine/ten-thousand";
import type { OddsAnswer } from "@dice-night/protocol";
import type { Definition, OptionWords } from "../game-words.ts";
import { number } from "./format.ts";

const options = {
  target: { label: "Points to reach" },
  opening: { label: "To get on the board" },
  tripleOnes: { label: "Three 1s score" },
  inherit: { label: "Who may inherit", values: { anyone: "Anyone", onBoard: "Those on the board", off: "Nobody" } },
  hotDice: { label: "When all dice score", values: { may: "You may stay", must: "You must roll on" } },
} satisfies Record<keyof TenThousandRules, OptionWords>;

const OFFER = "When you stay, the next player may inherit your leftover dice and your turn’s points";

const INHERIT = {
  anyone: `${OFFER} instead of rolling five. You keep your points either way.`,
  onBoard: `${OFFER}, if they are on the board. You keep your points either way.`,
  off: "",
};

const HOT_DICE = {
  may: "Keep all five dice and they come back, with your points standing.",
  must: "When every die scores you cannot stay, but must roll on. Keep them all and all five come back.",
};

const explain = (rules: TenThousandRules): string[] =>
  [
    "Roll five dice. Keep at least one scoring die and roll the rest, or stay and bank the turn’s points.",
    "A roll in which nothing scores loses the turn and its points. Dice combine only within one roll.",
    HOT_DICE[rules.hotDice],
    rules.opening > 0 ? `Your first stay must be worth ${number(rules.opening)} or more.` : "",
    INHERIT[rules.inherit],
    `When someone reaches ${number(rules.target)}, everyone else has one last turn to beat them. Five 1s win at once.`,
  ].filter(Boolean);

const explainOdds = ({ expectedTurn }: OddsAnswer): string =>
  `With best play, a turn averages ${number(Number(expectedTurn))} points.`;

const card = {
  caption: "What dice score",
  face: "Face",
  counts: ["Each", "Three", "Four", "Five"],
  wins: "wins",
  nothing: "–",
  flush: (points: number) => `A flush, 1 to 5 or 2 to 6: ${number(points)}`,
};

export const tenThousandRules = {
  name: "Dice 10,000",
  tagline: "Push your luck. 2 to 8 players.",
  card,
  options,
  explain,
  explainOdds,
  keys: [
    ["R", "Roll, or keep and roll"],
    ["1 to 5", "Pick a die, from the left"],
    ["S", "Stay"],
    ["I", "Inherit the offered dice"],
  ] as Definition[],
};
