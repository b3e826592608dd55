import type { Server } from "node:http";
import { isIPv6 } from "node:net";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import { networkCandidates } from "./network.ts";

function rangeOf(host: string): string {
  const bare = host.replace(/^\[|\]$/g, "");
  if (bare === "localhost" || bare.endsWith(".localhost")) return "loopback";
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() : "name";
}

const isThisMachine = (host: string): boolean => ["loopback", "unspecified"].includes(rangeOf(host));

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
    const reachable = rangeOf(address) === "unspecified" ? networkCandidates()[0]?.address : address;
    return reachable && !isThisMachine(reachable) ? this.urlOf(reachable, port) : null;
  }

  /** Where else phones may reach it, should the guess of `forPhones` be wrong. */
  get alternatives(): { url: string; adapter: string }[] {
    if (this.publicUrl || rangeOf(this.bound.address) !== "unspecified") return [];
    return networkCandidates()
      .slice(1)
      .map(({ address, adapter }) => ({ url: this.urlOf(address), adapter }));
  }

  /** A page opened on `localhost` cannot share its own address. It keeps its port, which may be a dev server's. */
  forSharing(request: Request): string | null {
    if (this.publicUrl) return this.publicUrl;
    const fromThisMachine = [request.hostname, request.ip, request.socket.remoteAddress].every((host = "") =>
      isThisMachine(host),
    );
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
