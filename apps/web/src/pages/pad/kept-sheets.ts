import { chosenOptions, gameById, RECORD_FORMAT } from "@dice-night/engine";
import { isFinished, type Sheet } from "@dice-night/engine/sheet";
import { navigate } from "../../app/router.ts";
import { today } from "../../days/dates.ts";
import { pathOf } from "../../site/paths.ts";
import { keepSheet, tallyOf } from "../../storage/sheets.ts";
import { download } from "../../ui/controls/share.tsx";
import { catchSecondTap } from "../../ui/input/double-tap.ts";

/** No sheet has so short an id. */
export const NEW_SHEET = { page: "pad", id: "new" } as const;

/** In place of the page that led to it, so that going back leaves the pad. */
export const goToSheet = (id: string): void => navigate(pathOf({ page: "pad", id }), "replaceState");

export function startSheet(head: Pick<Sheet, "game" | "rules" | "players" | "mascots">): void {
  catchSecondTap();
  goToSheet(keepSheet({ format: RECORD_FORMAT, kind: "sheet", ...head, entries: [] }));
}

export function isUnfinished(sheet: Sheet): boolean {
  const tally = tallyOf(sheet);
  return tally !== undefined && !isFinished(tally);
}

export function saveSheet(sheet: Sheet): void {
  const content = JSON.stringify({ ...sheet, rules: chosenOptions(gameById(sheet.game), sheet.rules) }, null, 1);
  download(new File([content], `dice-night-sheet-${today()}.json`, { type: "application/json" }));
}
