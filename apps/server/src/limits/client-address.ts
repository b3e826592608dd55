import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { log } from "../ops/log.ts";
import type { TrustedProxies } from "../settings.ts";

/** How many proxies to believe, where this is the address that connects. */
export function proxiesBefore(peer: string, trusted: TrustedProxies): number {
  if (trusted !== "loopback") return trusted;
  return ipaddr.isValid(peer) && ipaddr.process(peer).range() === "loopback" ? 1 : 0;
}

let hasWarned = false;

function warnOnce(proxy: string): void {
  if (hasWarned) return;
  hasWarned = true;
  log.warn(
    { proxy },
    "Forwarded addresses come from a proxy that is not trusted, so everyone behind it shares one address's limits. If it is yours, and the only way to this port, set TRUST_PROXY=on",
  );
}

/** One household has a whole IPv6 /64. */
function household(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

/** Each trusted proxy appends the address that it saw; whatever stands before those is the client's own claim. */
export function clientAddress({ headers, socket }: IncomingMessage, trusted: TrustedProxies): string {
  const peer = socket.remoteAddress ?? "";
  const forwarded = String(headers["x-forwarded-for"] ?? "").match(/[^,\s]+/g) ?? [];
  const believed = Math.min(forwarded.length, proxiesBefore(peer, trusted));
  if (believed === 0 && forwarded.length > 0 && peer) warnOnce(peer);
  return household(forwarded[forwarded.length - believed] ?? peer);
}
