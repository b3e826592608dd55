import { type GameRecord, isSheet, Refusal, type Replay, readRecord, replay } from "@dice-night/engine";
import { useMemo, useState } from "preact/hooks";
import { address, navigate } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { findRecord, withLatestNames } from "../../channel/records.ts";
import { pathOf } from "../../site/paths.ts";
import { text, wordsFor } from "../../text/index.ts";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { MessagePage } from "../../ui/layout/page.tsx";
import { chosenSheet } from "../chosen-sheet.ts";
import { contentOf, wordsForFile } from "../files.ts";
import { type Alteration, alterationOf, wordsOfAlteration } from "./evidence.ts";
import { goToReviewOf, recordOpenedAt } from "./opened-file.ts";
import { ReviewScreen } from "./review-screen.tsx";

class Altered extends Error {
  readonly alteration: Alteration;

  constructor(alteration: Alteration) {
    super(alteration.kind);
    this.alteration = alteration;
  }
}

function opened(record: GameRecord): Replay & { record: GameRecord } {
  try {
    return { ...replay(record), record };
  } catch (error) {
    // A changed die tends to make the next move illegal, which is not that player's doing.
    const alteration = alterationOf(record);
    throw alteration ? new Altered(alteration) : error;
  }
}

const faultOfFile = (error: unknown) =>
  error instanceof Altered
    ? `${text.review.altered} ${wordsOfAlteration(error.alteration)}`
    : wordsForFile(error, text.review.faults);

function faultOf(error: unknown): string {
  return error instanceof Refusal || error instanceof Altered ? faultOfFile(error) : wordsFor(refusalIn(error));
}

async function findGame(id: string) {
  const { record, source } = await findRecord(id);
  return { ...opened(source === "server" ? await withLatestNames(id, record) : record), source };
}

function StoredGame({ id }: { id: string }) {
  const { value, error } = useLoaded(() => findGame(id), id);
  if (value) return <ReviewScreen {...value} />;
  return <MessagePage title={text.review.title} message={error ? faultOf(error) : text.common.loading} />;
}

async function openFile(file: File): Promise<void> {
  const content = await contentOf(file);
  if (!isSheet(content)) return goToReviewOf(opened(readRecord(content)).record);
  chosenSheet.value = file;
  navigate(pathOf({ page: "pad" }), "replaceState");
}

function FileChoice() {
  const [file, setFile] = useState<File>();
  const { error } = useLoaded(async () => file && openFile(file), file);

  function choose(field: HTMLInputElement) {
    setFile(field.files?.[0]);
    // So that a file can be chosen again once it has been mended.
    field.value = "";
  }

  return (
    <MessagePage title={text.review.openTitle} message={text.review.openHow}>
      <FileButton look="large primary" onChosen={choose}>
        {text.review.choose}
      </FileButton>
      <p class="fault" role="alert">
        {error !== undefined && faultOfFile(error)}
      </p>
    </MessagePage>
  );
}

function GameFromFile() {
  const record = recordOpenedAt(address.value.entry);
  const game = useMemo(() => record && opened(record), [record]);
  return game ? <ReviewScreen {...game} source="file" /> : <FileChoice />;
}

export function ReviewPage({ id }: { id: string | undefined }) {
  useTitle(text.review.title);
  return id === undefined ? <GameFromFile /> : <StoredGame id={id} />;
}
