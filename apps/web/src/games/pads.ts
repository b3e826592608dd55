import { dicenPad } from "./dicen/pad/index.ts";
import { infoAmong } from "./infos.ts";
import type { PadUi } from "./kit/pad/pad-ui.ts";
import { tenThousandPad } from "./ten-thousand/pad/index.ts";

const PAD_UIS: readonly PadUi[] = [dicenPad, tenThousandPad];

export const padUiOf = (id: string): PadUi => infoAmong(PAD_UIS, id);
