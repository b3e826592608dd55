import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry, Table } from "../../connection/table.ts";
import { prefer, preferences } from "../../device/preferences.ts";
import { common } from "../../text/common.ts";
import { refusalText } from "../../text/refusals.ts";
import { entry as text } from "../../text/table.ts";
import { Button } from "../../ui/button.tsx";
import { NameForm } from "../../ui/fields.tsx";
import { focusFirst } from "../../ui/focus.ts";
import { useLasted, useTitle } from "../../ui/hooks.ts";
import { MessagePage } from "../../ui/page.tsx";
import { takeArrival } from "./arrival.ts";
import { startGame } from "./room.ts";
import { TableScreen } from "./table-screen.tsx";
import { useTable } from "./use-table.ts";

const SLOW_JOIN_MS = 4000;

const rememberedName = () => preferences.peek().name || undefined;

/** Stands in for a table that has not been reached, or has refused us. */
export function NotAtTable({ table, children }: { table: Table; children?: ComponentChildren }) {
  const refusal = table.link.refusal.value;
  const isSlow = useLasted(SLOW_JOIN_MS, table.code);
  const title = text.title(table.code);
  useTitle(title);
  return (
    <MessagePage title={title} message={refusal ? refusalText(refusal) : isSlow ? text.unreachable : text.joining}>
      {children}
    </MessagePage>
  );
}

function NamePage({ code, enter }: { code: string; enter(entry: Entry): void }) {
  useTitle(text.title(code));
  useEffect(() => void focusFirst(document), []);
  function join(name: string) {
    prefer({ name });
    enter({ name });
  }
  return (
    <MessagePage title={text.title(code)}>
      <NameForm label={common.yourName} action={text.join} onName={join} />
      <Button onPress={() => enter({ watch: true })}>{text.justWatch}</Button>
    </MessagePage>
  );
}

export function TablePage({ code }: { code: string }) {
  const [{ transfer, solo }] = useState(() => takeArrival(code));
  const [entry, enter] = useState<Entry>({ name: rememberedName() ?? (solo ? text.soloName : undefined), transfer });
  const table = useTable(code, entry);
  const refusal = table.link.refusal.value;
  const view = table.view.value;
  const you = table.you.value;
  const joinIn = () => enter({ name: rememberedName() });

  const hasArrived = view !== null && you !== null;
  useEffect(() => {
    if (solo && you?.host && view?.gameId === "") startGame(table, view);
  }, [hasArrived]);

  useEffect(() => {
    const arriveAgain = () => location.hash && location.reload();
    addEventListener("hashchange", arriveAgain);
    return () => removeEventListener("hashchange", arriveAgain);
  }, []);

  if (refusal === "badName") return <NamePage code={code} enter={enter} />;
  if (hasArrived && !refusal) return <TableScreen table={table} view={view} you={you} joinIn={joinIn} />;
  const mayPass = refusal && refusal !== "removed" && refusal !== "unknownTable";
  return (
    <NotAtTable table={table}>
      {mayPass && (
        <Button look="primary" onPress={joinIn}>
          {refusal === "badTransfer" ? text.carryOn : common.retry}
        </Button>
      )}
    </NotAtTable>
  );
}
