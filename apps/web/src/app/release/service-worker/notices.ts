import { type Notice, pathOf } from "@dice-night/protocol";
import { NOTICES } from "../../../text/notices.ts";
import { BASE, language } from "./scope.ts";

declare const self: ServiceWorkerGlobalScope;

/** A table has one notice at a time. The code is in no word of it, since a lock screen is public. */
export async function showNotice({ kind, code, tableName, names }: Notice): Promise<void> {
  const { registration, navigator } = self;
  const body = NOTICES[language][kind](new Intl.ListFormat(language).format(names));
  const data = { kind, path: BASE + pathOf({ page: "table", code }) };
  const options = { body, data, lang: language, tag: code, renotify: true, icon: `${BASE}/icon-192.png` };
  await registration.showNotification(tableName || "Dice Night", options);
  // The page puts the count right when it is opened.
  const turns = (await registration.getNotifications()).filter((shown) => shown.data?.kind === "turn");
  if (kind === "turn") await navigator.setAppBadge?.(Math.max(1, turns.length)).catch(() => {});
}

/** In a page that has the table already, and else in a new one, so that no other game is left. */
export async function openNotice(notification: Notification): Promise<unknown> {
  notification.close();
  const { path } = notification.data;
  const pages = await self.clients.matchAll({ type: "window" });
  return pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}
