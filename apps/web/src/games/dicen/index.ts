import { type DicenEvent, type DicenIntent, type DicenPosition, dicen } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import type { GameUi } from "../kit/game-ui.ts";
import { dicenInfo } from "./info.ts";
import { marksOf } from "./picking.ts";
import { poll } from "./poll.ts";
import { shownPosition } from "./shown.ts";
import { leadOf } from "./stakes.ts";
import { cue, describe, isNews, narrate, readSeat } from "./story.ts";
import { DicenTable } from "./table.tsx";
import { roundEndedBy, scoreTable } from "./totals.ts";

export const dicenUi: GameUi<DicenPosition, DicenIntent, DicenEvent> = {
  ...dicenInfo,
  game: dicen,
  Table: DicenTable,
  progress: (scene) => text.dicen.progress(shownPosition(scene).round, scene.position.rules.rounds),
  goal: ({ goal }) => text.dicen.goals[goal],
  lead: (scene, players) => leadOf(shownPosition(scene), players),
  scoreTable: ({ position }) => scoreTable(position),
  roundEndedBy,
  narrate,
  cue,
  isNews,
  readSeat,
  describe,
  marksOf,
  poll,
  chancesWorker: () => new Worker(new URL("./chances-worker.ts", import.meta.url), { type: "module" }),
};
