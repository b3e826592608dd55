import { reachOf, type ShareAddress } from "@dice-night/protocol";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "../../channel/api.ts";
import type { TableClient } from "../../channel/table-client.ts";
import { pathOf } from "../../site/paths.ts";
import { text } from "../../text/index.ts";
import { toast } from "../../ui/layout/notices.tsx";
import { inviteTo, withInvite } from "../link-keys.ts";

/** A tunnel's address can change, and pages that came another way outlive it. */
const ASK_AGAIN_MS = 4000;

const shareOrigin = signal<string | null>(null);

export const awaitsTunnel = signal(false);

/** The one that friends elsewhere were last given. */
let publicOrigin: string | undefined;

async function learnShareOrigin(): Promise<void> {
  const answer = await request<ShareAddress>(`/api/address?page=${encodeURIComponent(location.hostname)}`);
  const { origin, host } = new URL(answer.url ?? location.href);
  const isPublic = reachOfLink(origin) === "internet";
  if (isPublic && shareOrigin.peek() && origin !== publicOrigin) toast(text.play.moved(host));
  if (isPublic) publicOrigin = origin;
  shareOrigin.value = origin;
  awaitsTunnel.value = answer.awaitsTunnel ?? false;
}

let askedAt = -Infinity;

/** However many links are on the page. */
function askIfDue(): void {
  const mayChange = reachOfLink(location.href) !== "internet";
  if (document.hidden || performance.now() - askedAt < ASK_AGAIN_MS || (shareOrigin.peek() && !mayChange)) return;
  askedAt = performance.now();
  learnShareOrigin().catch(() => {});
}

export const reachOfLink = (link: string) => reachOf(new URL(link).hostname);

/** Where others reach this server, which is not where a page opened on localhost did. */
export function useShareOrigin(isWanted = true): string {
  useEffect(() => {
    if (!isWanted) return;
    askIfDue();
    const timer = setInterval(askIfDue, ASK_AGAIN_MS / 4);
    return () => clearInterval(timer);
  }, [isWanted]);
  return shareOrigin.value ?? location.origin;
}

/** A member is told the table's key. Anyone else can pass on the one that they came by. */
export const inviteAt = (table: TableClient, code: string): string | undefined =>
  table.place.value?.invite ?? inviteTo(code);

/** The link that lets someone in at any hour. */
export const useShareLink = (table: TableClient, code: string): string =>
  withInvite(useShareOrigin() + pathOf({ page: "table", code }), inviteAt(table, code));
