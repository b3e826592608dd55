import type { GameRecord } from "@dice-night/engine";
import { address, navigate } from "../../app/router.ts";
import { pathOf } from "../../site/paths.ts";
import { keepInTab, readInTab } from "../../ui/platform/tab-storage.ts";

const NAME = "file";

/** Only the last, since a tab's storage is small. */
let opened = readInTab<{ entry: number; record: GameRecord }>(NAME);

/** Its review gets a history entry of its own, so that Back leads to the choice of a file. */
export function goToReviewOf(record: GameRecord): void {
  navigate(pathOf({ page: "review" }));
  opened = { entry: address.peek().entry, record };
  keepInTab(NAME, opened);
}

export const recordOpenedAt = (entry: number): GameRecord | undefined =>
  opened?.entry === entry ? opened.record : undefined;
