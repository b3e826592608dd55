import type { TableView } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import type { KnownGame } from "../../../channel/game-feed.ts";
import { type FirstTable, LocalChannel } from "../../../channel/local/local-channel.ts";
import { TableClient } from "../../../channel/table-client.ts";
import { preferences } from "../../../storage/preferences.ts";
import { text, wordsFor } from "../../../text/index.ts";
import { unnamedIn } from "../../../text/languages.ts";
import { language } from "../../../text/load.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { toast } from "../../../ui/layout/notices.tsx";
import { MessagePage } from "../../../ui/layout/page.tsx";
import { TableScreen, type TableScreenProps } from "../table-screen.tsx";
import { OnDevice } from "./on-device.tsx";
import { useTable } from "./use-table.ts";

export const ownName = () => preferences.peek().name || unnamedIn(language.peek() ?? "en");

interface DeviceTableProps extends Pick<TableScreenProps, "isBehind" | "playedFor" | "ending"> {
  title: string;
  first: Pick<FirstTable, "game" | "rules" | "seed">;
  /** Runs before the table is shown. */
  prepare?(table: TableClient, view: TableView): Promise<void>;
  /** Hears of each move as soon as it is stored, and so before it is shown. */
  onKnown?(game: KnownGame): void;
}

/** A table that runs in the page, or why it cannot. */
export function DeviceTable({ title, first, prepare, onKnown, ...screen }: DeviceTableProps) {
  const [claims, setClaims] = useState(0);
  const { animal, colour } = preferences.peek();
  const owner = { name: ownName(), animal, colour };
  const table = useTable(
    () => new TableClient((listener) => new LocalChannel({ ...first, ...owner }, listener)),
    claims,
  );
  const refusal = table.channel.refusal.value;
  const view = table.view.value;
  const place = table.place.value;
  const isKept = table.channel.isKept.value;

  const { value: isPrepared } = useLoaded(async () => {
    if (view && place && !screen.isBehind) await prepare?.(table, view);
    return place !== null;
  }, place && table);
  const isReady = isPrepared && (first.seed === undefined || view?.phase !== "lobby");

  useEffect(() => table.feed.known.subscribe((known) => known && onKnown?.(known)), [table]);
  useEffect(() => void (isKept || toast(text.local.notKept)), [isKept]);

  if (view && place && isReady && !refusal) {
    return (
      <>
        <TableScreen table={table} view={view} place={place} {...screen} />
        <OnDevice channel={table.channel} />
      </>
    );
  }
  if (screen.isBehind) return null;
  const isElsewhere = refusal?.params?.cause === "tableMoved";
  const message = isElsewhere ? text.local.inOtherTab : refusal ? wordsFor(refusal) : text.common.loading;
  return (
    <MessagePage title={title} message={message}>
      {refusal && (
        <Button look="primary" onPress={() => setClaims(claims + 1)}>
          {isElsewhere ? text.local.playHere : text.common.retry}
        </Button>
      )}
    </MessagePage>
  );
}
