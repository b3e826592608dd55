import {
  DICEN_OPTIONS,
  type DicenPosition,
  type DicenRules,
  dicen,
  hasVariant,
  isRace,
  VARIANT_IDS,
  VARIANTS,
  type VariantId,
} from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import type { GameInfo, HouseRule, Variant } from "../kit/game-info.ts";

const NOT_PRINTED = ["nine", "twelve"];

const GROUPS = ["tiles", "dice", "format", "goal"] as const;

/** Other rules can change what a variant does. */
function summaryUnder(id: VariantId, rules: DicenRules): string {
  const { readings, variants } = text.dicenRules;
  if (id === "unluckySeven" && (isRace(rules) || rules.unluckySeven === "skip")) return readings.sevenWasted;
  if (id === "sevenToGo" && !isRace(rules) && rules.sevenToGo === "out") return readings.oneTryForSeven;
  if (id === "twoVsTwo" && rules.partnerBoard === "always") return readings.eitherBoard;
  return variants[id].summary;
}

function variants(rules: DicenRules): Variant[] {
  const words = text.dicenRules;
  const basic: Variant = {
    ...words.basic,
    group: words.variantGroups.tiles,
    mark: "default",
    on: rules.tiles === DICEN_OPTIONS.tiles.default,
    toggle: ["tiles", DICEN_OPTIONS.tiles.default],
  };
  const groupOf = (option: string) => GROUPS.find((group) => group === option) ?? "dice";
  const named = GROUPS.flatMap((group) =>
    VARIANT_IDS.filter((id) => groupOf(VARIANTS[id].option) === group).map((id): Variant => {
      const { option, value } = VARIANTS[id];
      const on = hasVariant(rules, id);
      return {
        name: words.variants[id].name,
        summary: summaryUnder(id, rules),
        group: words.variantGroups[group],
        mark: NOT_PRINTED.includes(id) ? "notPrinted" : undefined,
        on,
        toggle: [option, on ? DICEN_OPTIONS[option].default : value],
      };
    }),
  );
  return [basic, ...named];
}

function houseRules(rules: DicenRules): HouseRule[] {
  const forPoints = !isRace(rules);
  /** A variant's own option has its readings for values, and the one that its name picks for a default. */
  const reading = (name: "unluckySeven" | "sevenToGo"): HouseRule => ({
    name,
    matters: forPoints && hasVariant(rules, name),
    values: DICEN_OPTIONS[name].values.filter((value) => value !== DICEN_OPTIONS[name].default),
    usual: VARIANTS[name].value,
  });
  return [
    { name: "turns", matters: true },
    { name: "rounds", matters: true, usual: forPoints ? DICEN_OPTIONS.rounds.default : 1 },
    { name: "reopen", matters: forPoints },
    { name: "dicenEndsRound", matters: forPoints },
    {
      name: "oddTotals",
      matters: forPoints && hasVariant(rules, "even"),
      goesWith: text.dicenRules.variants.even.name,
    },
    { ...reading("unluckySeven"), goesWith: text.dicenRules.variants.unluckySeven.name },
    { ...reading("sevenToGo"), goesWith: text.dicenRules.variants.sevenToGo.name },
    { name: "partnerBoard", matters: hasVariant(rules, "twoVsTwo"), goesWith: text.dicenRules.variants.twoVsTwo.name },
  ];
}

export const dicenInfo: GameInfo<DicenPosition> = {
  game: dicen,
  words: () => text.dicenRules,
  variants,
  houseRules,
  explainOdds: ({ expectedThrows, expectedPoints, dicenChance }) =>
    typeof expectedThrows === "number"
      ? text.dicenRules.odds.throws(expectedThrows)
      : text.dicenRules.odds.points(Number(expectedPoints), Number(dicenChance)),
  assists: true,
  allAtOnce: (rules) => (rules.turns === "together" ? undefined : { ...rules, turns: "together" }),
};
