import type { ComponentChildren } from "preact";
import { dicenUi } from "./dicen/index.ts";
import { DicenSnapshot } from "./dicen/snapshot.tsx";
import { infoAmong } from "./infos.ts";
import type { GameUi, SnapshotProps } from "./kit/game-ui.ts";
import { tenThousandUi } from "./ten-thousand/index.ts";
import { TenThousandSnapshot } from "./ten-thousand/snapshot.tsx";

export interface ReviewUi extends GameUi {
  Snapshot(props: SnapshotProps): ComponentChildren;
}

const REVIEW_UIS: readonly ReviewUi[] = [
  { ...dicenUi, Snapshot: DicenSnapshot },
  { ...tenThousandUi, Snapshot: TenThousandSnapshot },
];

/** For pages that look back on a game. It brings every game along, so a table asks `fetchedUi`. */
export const uiOf = (id: string): ReviewUi => infoAmong(REVIEW_UIS, id);
