import { pathOf } from "@dice-night/protocol";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchShareAddress } from "../../channel/api.ts";
import type { TableClient } from "../../channel/table-client.ts";
import { inviteTo, withInvite } from "../link-keys.ts";

const shareOrigin = signal<string | null>(null);

async function learnShareOrigin(): Promise<void> {
  const { url } = await fetchShareAddress();
  shareOrigin.value = url?.replace(/\/$/, "") ?? location.origin;
}

/** Where phones reach this server, which is not where a page opened on localhost did. */
export function useShareOrigin(): string {
  useEffect(() => void (shareOrigin.peek() ?? learnShareOrigin().catch(() => {})), []);
  return shareOrigin.value ?? location.origin;
}

/** A member is told the table's key. Anyone else can pass on the one that they came by. */
export const inviteAt = (table: TableClient, code: string): string | undefined =>
  table.place.value?.invite ?? inviteTo(code);

/** The link that lets someone in at any hour. */
export const useShareLink = (table: TableClient, code: string): string =>
  withInvite(useShareOrigin() + pathOf({ page: "table", code }), inviteAt(table, code));
