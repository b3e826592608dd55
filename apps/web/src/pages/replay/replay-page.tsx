import {
  checkRecordSize,
  type GameRecord,
  Refusal,
  type Replay,
  readRecord,
  readRecordFile,
  replay,
} from "@dice-night/engine";
import { useState } from "preact/hooks";
import { fetchRecord, isMissing } from "../../connection/api.ts";
import { common } from "../../text/common.ts";
import { refusalText } from "../../text/refusals.ts";
import { review } from "../../text/review.ts";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { MessagePage } from "../../ui/page.tsx";
import { ReplayScreen } from "./replay-screen.tsx";

const opened = (record: GameRecord): Replay & { record: GameRecord } => ({ ...replay(record), record });

function faultOf(error: unknown): string {
  if (error instanceof Refusal) return review.badFile(error.message);
  return isMissing(error) ? review.unknownGame : refusalText("unavailable");
}

function ServedGame({ id }: { id: string }) {
  const { value, error } = useLoaded(async () => opened(readRecord(await fetchRecord(id))), id);
  if (value) return <ReplayScreen {...value} id={id} />;
  return <MessagePage title={review.title} message={error ? faultOf(error) : common.loading} />;
}

async function readFile(file: File) {
  checkRecordSize(file.size);
  return opened(readRecordFile(new Uint8Array(await file.arrayBuffer())));
}

function GameFromFile() {
  const [file, setFile] = useState<File>();
  const { value, error } = useLoaded(async () => file && readFile(file), file);
  if (value) return <ReplayScreen {...value} id={undefined} />;
  return (
    <MessagePage title={review.openTitle} message={review.openHow}>
      <label class="button large primary file-button">
        {review.choose}
        <input
          type="file"
          accept=".json,application/json"
          onChange={({ currentTarget }) => setFile(currentTarget.files?.[0])}
        />
      </label>
      <p class="fault" role="alert">
        {error instanceof Error && review.badFile(error.message)}
      </p>
    </MessagePage>
  );
}

export function ReplayPage({ id }: { id: string | undefined }) {
  useTitle(review.title);
  return id === undefined ? <GameFromFile /> : <ServedGame id={id} />;
}
