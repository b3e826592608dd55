import type { Refused } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import { address } from "../../../app/router.ts";
import type { TableClient } from "../../../channel/table-client.ts";
import { openTable, rememberTable } from "../../../storage/open-tables.ts";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { NameForm } from "../../../ui/controls/fields.tsx";
import { useTitle } from "../../../ui/hooks.ts";
import { focusFirst } from "../../../ui/input/focus.ts";
import { MessagePage } from "../../../ui/layout/page.tsx";
import { keyIn } from "../../link-keys.ts";
import { TableScreen } from "../table-screen.tsx";
import { tableTitle } from "../visit.ts";
import { type Entry, NotAtTable, useOnlineTable } from "./joining.tsx";

const rememberedName = () => preferences.peek().name || undefined;

const firstEntry = (code: string): Entry => (openTable(code)?.watching ? { watch: true } : { name: rememberedName() });

/** Previews and mail scanners open links too, so a seat moves only at a tap. */
function MovePage({ onMove }: { onMove(): void }) {
  useTitle(text.entry.moveTitle);
  return (
    <MessagePage title={text.entry.moveTitle} message={text.entry.moveHow}>
      <Button look="large primary" onPress={onMove}>
        {text.entry.move}
      </Button>
    </MessagePage>
  );
}

function NamePage({ code, enter }: { code: string; enter(entry: Entry): void }) {
  useTitle(tableTitle(code));
  useEffect(() => void focusFirst(document), []);
  function join(name: string) {
    prefer({ name });
    enter({ name });
  }
  return (
    <MessagePage title={tableTitle(code)}>
      <NameForm field="name" label={text.common.yourName} action={text.entry.join} takesFocus onName={join} />
      <Button onPress={() => enter({ watch: true })}>{text.entry.justWatch}</Button>
    </MessagePage>
  );
}

/** Keeps the home page's way back to this table true. */
function useRemembered(code: string, table: TableClient): void {
  const place = table.place.value;
  const seats = table.seats.value;
  const codeHidden = table.isCodeHidden.value;
  useEffect(() => {
    if (!place) return;
    const plays = seats.length > 0 || place.waiting;
    rememberTable(code, { seats, codeHidden, watching: place.watchOnly, ...(plays && { standing: false }) });
  }, [place?.watchOnly, place?.waiting, seats.join(), codeHidden]);
}

function wayIn({ reason, params }: Refused): string | undefined {
  // The page goes on asking a sleeping table by itself.
  if (reason === "unknownTable" || reason === "asleep") return undefined;
  if (params?.cause === "noSpectators") return params.seatFree ? text.lobby.takeSeat : undefined;
  return reason === "badTransfer" ? text.entry.carryOn : text.common.retry;
}

interface OnlinePageProps {
  code: string;
  isBehind: boolean;
}

function AtTable({ code, isBehind, entry, enter }: OnlinePageProps & { entry: Entry; enter(entry: Entry): void }) {
  const table = useOnlineTable(code, entry, !isBehind);
  const refusal = table.channel.refusal.value;
  const view = table.view.value;
  const place = table.place.value;
  useRemembered(code, table);

  function joinIn() {
    if (openTable(code)) rememberTable(code, { standing: false });
    enter({ name: rememberedName() });
  }

  if (view && place && !refusal) {
    return <TableScreen table={table} view={view} place={place} online={{ code, joinIn }} isBehind={isBehind} />;
  }
  if (isBehind) return null;
  if (refusal?.reason === "badName") return <NamePage code={code} enter={enter} />;
  const label = refusal && wayIn(refusal);
  const triesAgain = refusal?.reason !== "noSpectators" && entry.watch;
  return (
    <NotAtTable code={code} channel={table.channel}>
      {label && (
        <Button look="primary" onPress={triesAgain ? () => enter({ ...entry }) : joinIn}>
          {label}
        </Button>
      )}
    </NotAtTable>
  );
}

export function OnlinePage({ code, isBehind }: OnlinePageProps) {
  const [entry, enter] = useState(() => firstEntry(code));
  const transfer = isBehind ? undefined : keyIn(address.value.fragment, "seat");
  if (transfer && transfer !== entry.transfer)
    return <MovePage onMove={() => enter({ name: rememberedName(), transfer })} />;
  return <AtTable code={code} isBehind={isBehind} entry={entry} enter={enter} />;
}
