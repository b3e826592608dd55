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

/** How many of a request's forwarded addresses count. Says so once where it has some and none does. */
export function believedHops({ headers, socket: { remoteAddress } }: IncomingMessage, trusted: TrustedProxies): number {
  const hops = proxiesBefore(remoteAddress ?? "", trusted);
  if (hops === 0 && remoteAddress && headers["x-forwarded-for"] && !hasWarned) {
    hasWarned = true;
    log.warn(
      { proxy: remoteAddress },
      "Forwarded addresses come from a proxy that is not trusted, so everyone behind it shares one address's limits. If it is yours, and the only way to this port, set TRUST_PROXY=on",
    );
  }
  return hops;
}
