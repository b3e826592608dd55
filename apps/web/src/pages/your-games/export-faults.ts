import { DamagedPart } from "../../storage/games-file.ts";
import { text } from "../../text/index.ts";
import { wordsForFile } from "../files.ts";

export function wordsForExport(error: unknown): string {
  const { faults } = text.yourGames;
  if (!(error instanceof DamagedPart)) return wordsForFile(error, faults);
  // Such a part is damaged, and not the wrong file.
  const ofPart = { ...faults, wrongKind: faults.damaged };
  return `${wordsForFile(error.refusal, ofPart)} ${text.files.within(error.part)}`;
}
