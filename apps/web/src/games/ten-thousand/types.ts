import type { RecordedStep } from "@dice-night/engine";
import type {
  TenThousandEvent as Event,
  TenThousandIntent as Intent,
  TenThousandPosition as Position,
} from "@dice-night/engine/ten-thousand";
import type { Scene } from "../../show/scene.ts";
import type { TableProps } from "../kit/game-ui.ts";

export type TenThousandStep = RecordedStep<Position, Intent, Event>;

export type TenThousandScene = Scene<Position, Intent, Event>;

export type TenThousandTableProps = TableProps<Position, Intent, Event>;
