import { LIMITS, objectionTo, type Refused, textFault } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import { address } from "../../../app/router.ts";
import type { TableClient } from "../../../channel/table-client.ts";
import { openTable, rememberTable } from "../../../storage/open-tables.ts";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useTitle } from "../../../ui/hooks.ts";
import { MessagePage } from "../../../ui/layout/page.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { keyIn } from "../../link-keys.ts";
import { knockedAs } from "../identity/knocked.ts";
import { TableScreen } from "../table-screen.tsx";
import { type Entry, NotAtTable, useOnlineTable } from "./joining.tsx";

const InvitationPage = onDemand(async () => (await import("./invitation.tsx")).InvitationPage, "lobby");
const Knock = onDemand(async () => (await import("../identity/knock.tsx")).Knock);

/** Someone who has played at the table can ask their way past these. */
const CLOSED_DOORS: readonly string[] = ["locked", "asleep", "noSpectators"];

/** One that a table would refuse is as good as none. */
function rememberedName(): string | undefined {
  const { name } = preferences.peek();
  return textFault(name.trim(), LIMITS.nameLength) ? undefined : name;
}

/** A phone that has not been at a table may be in a borrower's hands. */
const entryToPlay = (code: string): Entry => ({
  name: knockedAs(code) ?? rememberedName(),
  nameUnsure: openTable(code)?.watching !== false,
});

const firstEntry = (code: string): Entry => (openTable(code)?.watching ? { watch: true } : entryToPlay(code));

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

/** An invitation has promised a place in the queue, which a join in mid-game does not take by itself. */
function useQueueing(table: TableClient, isPromised: boolean): void {
  const view = table.view.value;
  const place = table.place.value;
  useEffect(() => {
    if (!isPromised || view?.phase !== "playing" || !place || place.waiting) return;
    // Someone who may be back on another phone is asked about their own seat instead.
    if (!place.namesake && !objectionTo(view, place, "sit", {})) void table.send("sit", {});
  }, [view && place && table]);
}

/** Keeps the home page's way back to this table true. */
function useRemembered(code: string, table: TableClient): void {
  const place = table.place.value;
  const seats = table.seats.value;
  const codeHidden = table.isCodeHidden.value;
  const name = (place?.invite && table.view.value?.tableName) || undefined;
  useEffect(() => {
    if (!place) return;
    const plays = seats.length > 0 || place.waiting;
    rememberTable(code, { seats, codeHidden, name, watching: place.watchOnly, ...(plays && { standing: false }) });
  }, [place?.watchOnly, place?.waiting, seats.join(), codeHidden, name]);
}

function wayIn({ reason, params }: Refused): string | undefined {
  // The page goes on asking a sleeping table by itself.
  if (reason === "unknownTable" || reason === "asleep") return undefined;
  if (params?.cause === "noSpectators") return params.seatFree ? text.play.takeSeat : undefined;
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
  const [queuing, setQueuing] = useState<Entry>();
  useRemembered(code, table);
  useQueueing(table, queuing === entry);
  // It is fetched while the table answers, and so costs no time.
  if (!entry.name && !entry.watch && !openTable(code)?.seats.length) void InvitationPage.preload();

  function joinIn() {
    if (openTable(code)) rememberTable(code, { standing: false });
    enter(entryToPlay(code));
  }

  if (view && place && !refusal) {
    return <TableScreen table={table} view={view} place={place} online={{ code, joinIn }} isBehind={isBehind} />;
  }
  if (isBehind) return null;
  if (refusal?.params?.cause === "nameNeededToJoin") {
    const { invitation } = refusal.params;
    const join = (name: string) => {
      const named = { name };
      prefer(named);
      if (invitation.prospect === "queue") setQueuing(named);
      enter(named);
    };
    return (
      <InvitationPage
        code={code}
        invitation={invitation}
        onName={join}
        onKnocked={joinIn}
        onWatch={() => enter({ watch: true })}
      />
    );
  }
  const label = refusal && wayIn(refusal);
  const triesAgain = refusal?.reason !== "noSpectators" && entry.watch;
  return (
    <NotAtTable code={code} channel={table.channel}>
      {label && (
        <Button look="primary" onPress={triesAgain ? () => enter({ ...entry }) : joinIn}>
          {label}
        </Button>
      )}
      {CLOSED_DOORS.includes(refusal?.reason ?? "") && <Knock code={code} onKnocked={joinIn} isPart />}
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
