import { useState } from "preact/hooks";
import { useHeldRelease } from "../../app/release/holds.ts";
import { openTables } from "../../storage/open-tables.ts";
import { text } from "../../text/index.ts";
import { Button, OfferedButton } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/fields.tsx";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { download } from "../../ui/controls/share.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { useArmed } from "../../ui/input/double-tap.ts";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { wordsForExport } from "./export-faults.ts";
import { fetchSeats, fileOf, type Gains, gatherGames, heldTablesOf, importGames, type SeatsAt } from "./moving.ts";
import { nameOfTable, SeatChoices } from "./seat-choices.tsx";

function Seats({ found, onRetry }: { found: readonly SeatsAt[]; onRetry(): void }) {
  const words = text.yourGames;
  return (
    <>
      <ul class="bullets">
        {found.map(({ table, outcome }) => (
          <li key={table.code} class={outcome === "unreached" ? "fault" : undefined}>
            {words.seatsAt[outcome](nameOfTable(table))}
          </li>
        ))}
      </ul>
      <OfferedButton onPress={found.some(({ outcome }) => outcome === "unreached") && onRetry}>
        {text.common.retry}
      </OfferedButton>
      {found.some(({ outcome }) => outcome === "moves") && <p>{words.warning}</p>}
    </>
  );
}

/** All is fetched beforehand, because a browser may refuse a download that comes long after its tap. */
function ExportSheet({ onClose }: { onClose(): void }) {
  const words = text.yourGames;
  const [movesSeats, setMovesSeats] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const { value: games } = useLoaded(gatherGames, "once");
  const { value: seats } = useLoaded(async () => (movesSeats ? fetchSeats() : []), movesSeats && attempt);
  // The second half of a double tap has read nothing.
  const isArmed = useArmed(movesSeats);

  function save() {
    if (games && seats) download(fileOf(games, heldTablesOf(seats)));
    onClose();
  }

  return (
    <Sheet title={words.export} onClose={onClose}>
      <p>{words.holds}</p>
      {games && games.leftOut > 0 && <p class="fault">{words.leftOut(games.leftOut)}</p>}
      {openTables.value.length > 0 && <Switch label={words.moveSeats} on={movesSeats} onChange={setMovesSeats} />}
      <div class="stack tight" role="status">
        {movesSeats && (seats ? <Seats found={seats} onRetry={() => setAttempt(attempt + 1)} /> : text.common.loading)}
      </div>
      <Button look="primary large" onPress={isArmed && games && seats && save}>
        {words.save}
      </Button>
    </Sheet>
  );
}

const KINDS = ["games", "records", "sheets", "challenges", "bests", "ruleSets", "days", "tables"] as const;

function Report({ gains }: { gains: Gains }) {
  const words = text.yourGames;
  const kinds = KINDS.filter((kind) => gains[kind] > 0);
  if (kinds.length === 0) return <p>{words.nothingNew}</p>;
  return (
    <>
      <p>{words.added}</p>
      <ul class="bullets">
        {kinds.map((kind) => (
          <li key={kind}>{words.gains[kind](gains[kind])}</li>
        ))}
      </ul>
    </>
  );
}

export function MoveCard({ onImported }: { onImported(): void }) {
  const words = text.yourGames;
  const [isExporting, setExporting] = useState(false);
  const [outcome, setOutcome] = useState<Gains | string>();
  const [isWorking, setWorking] = useState(false);
  useHeldRelease(isWorking || isExporting);

  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file || isWorking) return;
    setWorking(true);
    const inWords = (result: Awaited<ReturnType<typeof importGames>>) =>
      typeof result === "string" ? words.faults[result] : result;
    setOutcome(await importGames(file).then(inWords, wordsForExport));
    setWorking(false);
    // So that the same file can be chosen again.
    input.value = "";
    onImported();
  }

  return (
    <section class="stack tight" aria-label={words.move}>
      <h2 class="soft">{words.move}</h2>
      <div class="card stack move-card">
        <p>{words.kept}</p>
        <div class="row">
          <Button look="grow" onPress={!isWorking && (() => setExporting(true))}>
            {words.export}
          </Button>
          <FileButton look="grow" onChosen={take}>
            {isWorking ? words.working : words.import}
          </FileButton>
        </div>
        <SeatChoices />
      </div>
      {isExporting && <ExportSheet onClose={() => setExporting(false)} />}
      {outcome && (
        <Sheet title={words.import} onClose={() => setOutcome(undefined)}>
          <div class="stack" role="alert">
            {typeof outcome === "string" ? (
              <>
                <p class="fault">{outcome}</p>
                <p>{words.unchanged}</p>
              </>
            ) : (
              <Report gains={outcome} />
            )}
          </div>
          {typeof outcome !== "string" && <SeatChoices />}
        </Sheet>
      )}
    </section>
  );
}
