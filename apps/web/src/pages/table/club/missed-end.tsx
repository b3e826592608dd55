import { isOver, replay } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { findRecord } from "../../../channel/records.ts";
import { PastGameRow } from "../../../games/kit/past-game.tsx";
import { notedGame, type PastGame, rememberGame } from "../../../storage/past-games.ts";
import { keepRecord } from "../../../storage/records.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Sheet } from "../../../ui/layout/sheet.tsx";
import type { Visit } from "../visit.ts";
import { lastSeen, noteSeen, type Seen } from "./last-seen.ts";

async function fetchEnd({ id, seats }: Seen): Promise<PastGame | undefined> {
  const { record } = await findRecord(id);
  const { game, position } = replay(record);
  if (!isOver(position)) return undefined;
  rememberGame(id, game, record, position, seats);
  // The server has it too.
  await keepRecord(record).catch(() => {});
  return notedGame(id);
}

/** A game that ended while the page was closed, and from which the table has moved on. It goes into the history too. */
export function MissedEnd({ visit: { view }, code }: { visit: Visit; code: string }) {
  const [shownId, setShownId] = useState<string>();
  const { value } = useLoaded(
    async () => {
      const seen = lastSeen(code);
      const isBehind = seen.id !== view.gameId || view.phase === "lobby";
      if (seen.seats.length === 0 || !isBehind) return undefined;
      const missed = notedGame(seen.id) ? undefined : await fetchEnd(seen);
      if (lastSeen(code).id === seen.id) noteSeen(code, { ...seen, seats: [] });
      return missed;
    },
    `${view.gameId} ${view.phase === "lobby"}`,
  );
  if (!value || value.id === shownId) return null;
  const close = () => setShownId(value.id);
  return (
    <Sheet title={text.slow.lastGame} onClose={close}>
      <PastGameRow past={value} />
      <Button look="large primary" onPress={close}>
        {text.keptTable.go}
      </Button>
    </Sheet>
  );
}
