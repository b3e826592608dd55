import { useState } from "preact/hooks";
import { openTables } from "../../storage/open-tables.ts";
import { text } from "../../text/index.ts";
import { Button, OfferedButton } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/fields.tsx";
import { download } from "../../ui/controls/share.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { useArmed } from "../../ui/input/double-tap.ts";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { fileOf, gatherGames } from "./moving.ts";
import { nameOfTable } from "./seat-choices.tsx";
import { fetchSeats, heldTablesOf, type SeatsAt } from "./table-keys.ts";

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
export function ExportSheet({ onClose }: { onClose(): void }) {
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
