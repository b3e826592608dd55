import {
  DICEN_OPTIONS,
  type DicenEvent,
  type DicenIntent,
  type DicenPosition,
  type DicenRules,
  dicen,
  freshBoard,
  hasVariant,
  isRace,
  tilesIn,
  VARIANT_IDS,
  VARIANTS,
} from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import type { GameUi, Variant } from "../game-ui.ts";
import { Emblem, Guide } from "./guide.tsx";
import { marksOf } from "./picking.ts";
import { cue, describe, isNews, narrate, readSeat, roundResult } from "./story.ts";
import { DicenTable, shownPosition } from "./table.tsx";

const variants = (rules: DicenRules): Variant[] =>
  VARIANT_IDS.map((id) => {
    const { option, value } = VARIANTS[id];
    const on = hasVariant(rules, id);
    return { ...text.dicenRules.variants[id], on, toggle: [option, on ? DICEN_OPTIONS[option].default : value] };
  });

function houseRules(rules: DicenRules) {
  const named = (options: Record<string, boolean>) => Object.keys(options).filter((name) => options[name]);
  const forPoints = !isRace(rules);
  return {
    featured: named({ turns: true, rounds: true, oddTotals: forPoints && hasVariant(rules, "even") }),
    others: named({
      unluckySeven: forPoints && hasVariant(rules, "unluckySeven"),
      sevenToGo: forPoints && hasVariant(rules, "sevenToGo"),
      reopen: forPoints,
      dicenEndsRound: forPoints,
      partnerBoard: hasVariant(rules, "twoVsTwo"),
    }),
  };
}

export const dicenUi: GameUi<DicenPosition, DicenIntent, DicenEvent> = {
  game: dicen,
  words: () => text.dicenRules,
  Emblem,
  Table: DicenTable,
  Guide,
  variants,
  houseRules,
  allAtOnce: (rules) => (rules.turns === "together" ? undefined : { ...rules, turns: "together" }),
  explain: (rules) => text.dicenRules.explain(rules, tilesIn(freshBoard(rules))),
  progress: (scene) => text.dicen.progress(shownPosition(scene).round, scene.position.rules.rounds),
  scoreTable: ({ position }) => ({
    rowHeading: text.dicen.round,
    rows: position.sheet.map((sides) => sides.map((side) => roundResult(position, side))),
  }),
  narrate,
  cue,
  isNews,
  readSeat,
  describe,
  marksOf,
};
