import { readSheet, type Sheet as ScoreSheet, tally } from "@dice-night/engine/sheet";
import { findInfo } from "../../games/infos.ts";
import { pathOf } from "../../site/paths.ts";
import { notedGames } from "../../storage/past-games.ts";
import { keepSheet, sheets } from "../../storage/sheets.ts";
import { text } from "../../text/index.ts";
import { OfferedButton } from "../../ui/controls/button.tsx";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { chosenSheet } from "../chosen-sheet.ts";
import { contentOf, wordsForFile } from "../files.ts";
import { goToSheet } from "./kept-sheets.ts";
import { wordsOfLine } from "./slips.tsx";

const MOST_NAMED = 4;

function forgetFile(): void {
  chosenSheet.value = undefined;
}

function open(sheet: ScoreSheet): void {
  forgetFile();
  goToSheet(keepSheet(sheet));
}

/** Opens a sound sheet at once, and tells the first entry of any other that the rules cannot give. */
async function examine(file: File) {
  const sheet = readSheet(await contentOf(file));
  const line = tally(sheet).lines.find(({ fault }) => fault);
  if (!line) open(sheet);
  return line && { sheet, line };
}

function FromFile() {
  const file = chosenSheet.value;
  const { value: flawed, error } = useLoaded(async () => file && examine(file), file);

  function choose(field: HTMLInputElement) {
    chosenSheet.value = field.files?.[0];
    // So that the same file can be chosen again.
    field.value = "";
  }

  return (
    <>
      <FileButton look="quiet" onChosen={choose}>
        {text.pad.files.open}
      </FileButton>
      {(flawed || error !== undefined) && (
        <Sheet title={text.pad.files.open} onClose={forgetFile}>
          <p class="fault" role="alert">
            {flawed ? wordsOfLine(flawed.line, flawed.sheet) : wordsForFile(error, text.pad.files)}
          </p>
          <OfferedButton onPress={flawed && (() => open(flawed.sheet))}>{text.pad.files.openAnyway}</OfferedButton>
        </Sheet>
      )}
    </>
  );
}

/** The sheets that are not among "Your games", and those in files. */
export function OtherSheets() {
  const counted = new Set(notedGames.value.map(({ id }) => id));
  const begun = sheets.value.filter(({ id, entries }) => entries.length > 0 && !counted.has(id));
  return (
    <section class="stack tight">
      {begun.length > 0 && <h2 class="soft">{text.pad.otherSheets}</h2>}
      {begun.map(({ id, game, players, changedAt }) => (
        <LinkRow
          key={id}
          href={pathOf({ page: "pad", id })}
          title={findInfo(game)?.words().name ?? game}
          notes={[
            players.length > MOST_NAMED ? text.yourGames.players(players.length) : text.format.list(players),
            text.format.day(changedAt),
          ]}
          action={text.pad.goOn}
        />
      ))}
      <FromFile />
    </section>
  );
}
