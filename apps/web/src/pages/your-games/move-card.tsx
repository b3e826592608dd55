import { useState } from "preact/hooks";
import { useHeldRelease } from "../../app/release/holds.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { ExportSheet } from "./export-sheet.tsx";
import { type Gains, type ImportFault, importGames } from "./moving.ts";
import { SeatChoices } from "./seat-choices.tsx";

const KINDS = ["games", "records", "challenges", "bests", "ruleSets", "days", "tables"] as const;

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
  const [outcome, setOutcome] = useState<Gains | ImportFault | "working">();
  const isWorking = outcome === "working";
  useHeldRelease(isWorking || isExporting);

  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file || isWorking) return;
    setOutcome("working");
    setOutcome(await importGames(file).catch(() => "unreadable" as const));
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
      {outcome && outcome !== "working" && (
        <Sheet title={words.import} onClose={() => setOutcome(undefined)}>
          <div class="stack" role="alert">
            {typeof outcome === "string" ? (
              <>
                <p class="fault">{words.faults[outcome]}</p>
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
