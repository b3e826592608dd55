import { ECDH } from "node:crypto";
import type { Subscription } from "@dice-night/protocol";

/** Those of Chrome, Firefox, Safari and Edge. Any other endpoint would let a player aim the server's requests. */
const BROWSERS_OWN =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/;

const POINT_BYTES = 65;
const AUTH_BYTES = 16;

/** Whether notices may be sent there, and can be encrypted for it. */
export function isDeliverable({ endpoint, keys }: Subscription, furtherOrigins: readonly string[]): boolean {
  try {
    const { origin, username, password } = new URL(endpoint);
    // It throws for what is no point on the curve.
    ECDH.convertKey(keys.p256dh, "prime256v1", "base64url");
    const bytesIn = (key: string) => Buffer.from(key, "base64url").length;
    const hasKeys = bytesIn(keys.p256dh) === POINT_BYTES && bytesIn(keys.auth) >= AUTH_BYTES;
    return hasKeys && !username && !password && (BROWSERS_OWN.test(origin) || furtherOrigins.includes(origin));
  } catch {
    return false;
  }
}
