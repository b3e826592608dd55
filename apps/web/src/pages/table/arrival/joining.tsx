import type { JoinOptions } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { loadServersRelease, releaseToName } from "../../../app/release/own-release.ts";
import { address, concealAddress } from "../../../app/router.ts";
import { OnlineChannel } from "../../../channel/online/online-channel.ts";
import { TableClient } from "../../../channel/table-client.ts";
import { pathOf } from "../../../site/paths.ts";
import { openTable, tokenAt } from "../../../storage/open-tables.ts";
import { preferences } from "../../../storage/preferences.ts";
import { text, wordsFor } from "../../../text/index.ts";
import { useLasted, useTitle } from "../../../ui/hooks.ts";
import { setDraft, takeDraft } from "../../../ui/input/drafts.ts";
import { MessagePage, ReloadButton } from "../../../ui/layout/page.tsx";
import { inviteTo, putKeysAway } from "../../link-keys.ts";
import { knockedAs } from "../identity/knocked.ts";
import { tableTitle } from "../visit.ts";
import { useTable } from "./use-table.ts";

const SLOW_JOIN_MS = 4000;

export type Entry = Pick<JoinOptions, "name" | "nameUnsure" | "watch" | "screen" | "transfer">;

function joinTable(code: string, entry: Entry): TableClient<OnlineChannel> {
  const options = (): JoinOptions => ({
    ...entry,
    // A link's key works once.
    transfer: table.view.peek() ? undefined : entry.transfer,
    nameUnsure: entry.nameUnsure && !table.view.peek(),
    invite: inviteTo(code),
    animal: preferences.peek().animal,
    colour: preferences.peek().colour,
    token: tokenAt(code),
    release: releaseToName(),
    resume: true,
    sit: !openTable(code)?.standing,
  });
  const table: TableClient<OnlineChannel> = new TableClient((listener) => new OnlineChannel(code, options, listener), {
    code,
    // Only a seated player between games needs the hash that it takes.
    entropyFor: async (commitment) => (await import("../../../storage/entropy.ts")).entropyFor(commitment),
    hidesCode: () => Boolean(entry.screen) && !preferences.value.codeOnTv,
  });
  table.channel.hasKnocked = knockedAs(code) !== undefined;
  const unanswered = `unanswered ${code}`;
  table.outbox.adopt(JSON.parse(takeDraft(unanswered) ?? "[]"));
  table.channel.isOutdated.subscribe((isOutdated) => {
    if (isOutdated) void loadServersRelease(() => setDraft(unanswered, JSON.stringify(table.outbox.unanswered)));
  });
  return table;
}

/** Joins a table on the server, anew for each `entry`, and keeps its keys and a hidden code out of the address bar. */
export function useOnlineTable(code: string, entry: Entry, isInFront = true): TableClient<OnlineChannel> {
  const table = useTable(() => joinTable(code, entry), entry);
  const hasSpoken = table.view.value !== null;
  const isHidden = table.isCodeHidden.value;
  // Until the table has spoken, an address that was concealed before stays so.
  const isKnown = isInFront && (isHidden || hasSpoken);
  useLayoutEffect(() => void (isKnown && concealAddress(isHidden)), [isHidden, isKnown]);

  const hasAnswered = isInFront && (hasSpoken || table.channel.refusal.value?.reason === "badTransfer");
  const path = pathOf({ page: entry.screen ? "tv" : "table", code });
  useEffect(() => void (hasAnswered && putKeysAway(code, path)), [hasAnswered, address.value.fragment]);
  return table;
}

/** Stands in for a table that has not been reached, or has refused us. */
export function NotAtTable({
  code,
  channel,
  children,
}: {
  code: string;
  channel: OnlineChannel;
  children?: ComponentChildren;
}) {
  const refusal = channel.refusal.value;
  const isSlow = useLasted(SLOW_JOIN_MS, code);
  const title = tableTitle(code);
  const waiting = channel.isBlocked.value ? "blocked" : isSlow ? "unreachable" : "joining";
  useTitle(title);
  return (
    <MessagePage title={title} message={refusal ? wordsFor(refusal) : text.entry[waiting]}>
      {children}
      {!refusal && waiting === "unreachable" && <ReloadButton />}
    </MessagePage>
  );
}
