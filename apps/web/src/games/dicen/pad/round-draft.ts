import { type DicenPosition, type TileSet, tileSum } from "@dice-night/engine/dicen";
import type { EntryDraft, PanelProps } from "../../kit/pad/pad-ui.ts";

export interface RoundDraft extends EntryDraft {
  /** On all the side's boards. */
  readonly open?: TileSet;
  readonly typed?: string | undefined;
  /** In GO GO. */
  readonly throws?: number;
  /** In Time Attack: when the stopwatch started. A time of day, so that it runs on through a reload. */
  readonly startedAt?: number | undefined;
}

export type RoundProps = PanelProps<DicenPosition, RoundDraft>;

export const openPointsIn = ({ open = 0, typed }: RoundDraft): number => (typed ? Number(typed) : tileSum(open));
