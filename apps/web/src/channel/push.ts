import type { PushKey, Subscription } from "@dice-night/protocol";
import { fromBase64url } from "../storage/base64url.ts";
import { request } from "./api.ts";

/** Why this browser cannot be sent notices, if it cannot. */
export function obstacleToNotices(): "needsHttps" | "needsInstall" | "unsupported" | "denied" | undefined {
  if (!isSecureContext) return "needsHttps";
  // Only Apple's phones and tablets have `standalone`, and there only an installed app has push.
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0) return "needsInstall";
  if (!("PushManager" in globalThis && "Notification" in globalThis)) return "unsupported";
  return Notification.permission === "denied" ? "denied" : undefined;
}

/** An iPhone subscribes only within a tap, so all that it needs is fetched beforehand. */
export async function prepareSubscribing(): Promise<() => Promise<Subscription>> {
  const [{ pushManager }, { key }] = await Promise.all([navigator.serviceWorker.ready, request<PushKey>("/api/push")]);
  const applicationServerKey = fromBase64url(key);
  const old = await pushManager.getSubscription();
  // A server that was restored from an earlier backup can have another key.
  if (old && String(new Uint8Array(old.options.applicationServerKey ?? [])) !== String(applicationServerKey))
    await old.unsubscribe();
  return async () =>
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON() as Subscription;
}
