import {
  type DicenEvent,
  type DicenIntent,
  type DicenPosition,
  dicen,
  freshBoard,
  tilesIn,
} from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import type { GameUi } from "../game-ui.ts";
import { houseRules, variants } from "./choices.ts";
import { Emblem, Guide } from "./guide.tsx";
import { marksOf } from "./picking.ts";
import { cue, describe, isNews, narrate, readSeat, roundResult } from "./story.ts";
import { DicenTable, shownPosition } from "./table.tsx";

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
