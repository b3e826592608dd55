import type { RecordedStep } from "@dice-night/engine";
import type { DicenEvent, DicenIntent, DicenPosition } from "@dice-night/engine/dicen";
import type { Scene } from "../../show/scene.ts";
import type { TableProps } from "../kit/game-ui.ts";

export type DicenStep = RecordedStep<DicenPosition, DicenIntent, DicenEvent>;

export type DicenScene = Scene<DicenPosition, DicenIntent, DicenEvent>;

export type DicenTableProps = TableProps<DicenPosition, DicenIntent, DicenEvent>;
