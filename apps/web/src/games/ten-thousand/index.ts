import {
  type TenThousandEvent,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import type { GameUi } from "../kit/game-ui.ts";
import { tenThousandInfo } from "./info.ts";
import { marksOf } from "./picking.ts";
import { cue, describe, lead, narrate, poll, progress, readSeat, scoreTable } from "./story.ts";
import { TenThousandTable } from "./table.tsx";

export const tenThousandUi: GameUi<TenThousandPosition, TenThousandIntent, TenThousandEvent> = {
  ...tenThousandInfo,
  game: tenThousand,
  Table: TenThousandTable,
  progress,
  goal: ({ target }) => text.tenThousand.goal(target),
  lead,
  scoreTable,
  narrate,
  cue,
  readSeat,
  describe,
  marksOf,
  poll,
  chancesWorker: () => new Worker(new URL("./chances-worker.ts", import.meta.url), { type: "module" }),
};
