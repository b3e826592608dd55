import type { Server } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Request } from "express";
import ipaddr from "ipaddr.js";

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tap|wg|tailscale|zt)/i;

function rangeOf(host: string): string {
  const bare = host.replace(/^\[|\]$/g, "");
  if (bare === "localhost" || bare.endsWith(".localhost")) return "loopback";
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() : "name";
}

const isThisMachine = (host: string): boolean => ["loopback", "unspecified"].includes(rangeOf(host));

/** The address that a phone on the same network most likely reaches: a private one on real hardware. */
export function networkAddress(interfaces = networkInterfaces()): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === "IPv4" && !internal && rangeOf(address) !== "linkLocal")
      .map(({ address }) => ({
        address,
        rank: 2 * Number(VIRTUAL_INTERFACE.test(name)) + Number(rangeOf(address) !== "private"),
      })),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address;
}

/** Where a listening server is reached. */
export class Addresses {
  private readonly server: Server;
  private readonly publicUrl: string | undefined;

  constructor(server: Server, publicUrl: string | undefined) {
    this.server = server;
    this.publicUrl = publicUrl;
  }

  get local(): string {
    return this.urlOf(rangeOf(this.bound.address) === "unspecified" ? "localhost" : this.bound.address);
  }

  /** Null where only this machine can reach the server. */
  forPhones(port?: number): string | null {
    if (this.publicUrl) return this.publicUrl;
    const { address } = this.bound;
    const reachable = rangeOf(address) === "unspecified" ? networkAddress() : address;
    return reachable && !isThisMachine(reachable) ? this.urlOf(reachable, port) : null;
  }

  /** A page opened on `localhost` cannot share its own address. It keeps its port, which may be a dev server's. */
  forSharing(request: Request): string | null {
    if (this.publicUrl) return this.publicUrl;
    const fromThisMachine = isThisMachine(request.hostname ?? "") && isThisMachine(request.socket.remoteAddress ?? "");
    return fromThisMachine ? this.forPhones(Number(request.host?.match(/:(\d+)$/)?.[1] ?? 80)) : null;
  }

  private get bound(): { address: string; port: number } {
    const address = this.server.address();
    return address && typeof address === "object" ? address : { address: "127.0.0.1", port: 0 };
  }

  private urlOf(host: string, port = this.bound.port): string {
    return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  }
}
