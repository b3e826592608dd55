import type { Server } from "node:http";
import { isIPv6 } from "node:net";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";
import { networkCandidates } from "./network.ts";

function rangeOf(host: string): string {
  const bare = host.replace(/^\[|\]$/g, "");
  if (bare === "localhost" || bare.endsWith(".localhost")) return "loopback";
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() : "name";
}

const isThisMachine = (host: string): boolean => ["loopback", "unspecified"].includes(rangeOf(host));

/** Where a listening server is reached. */
export class Addresses {
  /** The origin of a tunnel to this server, while one is open. */
  tunnel: string | undefined;
  wantsTunnel = false;
  private readonly server: Server;
  private readonly settings: Pick<Settings, "publicUrl" | "base">;

  constructor(server: Server, settings: Pick<Settings, "publicUrl" | "base">) {
    this.server = server;
    this.settings = settings;
  }

  get publicUrl(): string | undefined {
    return this.tunnel ? this.tunnel + this.settings.base : this.settings.publicUrl;
  }

  /** For a program on this machine, which may not resolve `localhost` to the address that is bound. */
  get nearOrigin(): string {
    const { address } = this.bound;
    return new URL(this.urlOf(rangeOf(address) === "unspecified" ? "127.0.0.1" : address)).origin;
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

  /**
   * A page opened on `localhost` cannot share its own address. It keeps its port, which may be a dev server's. A proxy can
   * make any request look like one from here, so a page also says where it is.
   */
  forSharing(request: Request): string | null {
    if (this.publicUrl) return this.publicUrl;
    const hosts = [
      String(request.query.page ?? "localhost"),
      request.hostname,
      request.ip,
      request.socket.remoteAddress,
    ];
    const fromThisMachine = hosts.every((host = "") => isThisMachine(host));
    return fromThisMachine ? this.forPhones(Number(request.host?.match(/:(\d+)$/)?.[1] ?? 80)) : null;
  }

  private get bound(): { address: string; port: number } {
    const address = this.server.address();
    return address && typeof address === "object" ? address : { address: "127.0.0.1", port: 0 };
  }

  private urlOf(host: string, port = this.bound.port): string {
    return `http://${isIPv6(host) ? `[${host}]` : host}:${port}${this.settings.base}`;
  }
}
