import { once } from "node:events";
import { isIP } from "node:net";
import { RedisDriver, RedisPresence } from "colyseus";
import { errorText, Fault, isUntrustedCertificate } from "../fault.ts";
import { log } from "../ops/log.ts";

const CONNECT_MS = 5000;

/** Outlasts a load, and frees a table soon where the process that was loading it has died. */
const LOAD_LOCK_MS = 2000;

/** A password is often pasted in as it is. One that cannot be percent-decoded was not encoded. */
function decoded(text = ""): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    return text;
  }
}

function redisOptions(url: string) {
  const { protocol, hostname, port, pathname } = new URL(url);
  // `URL` would add escapes of its own to these.
  const [, username, password] = url.match(/\/\/([^:/?#]*)(?::([^/?#]*))?@/) ?? [];
  const host = hostname.replace(/^\[|\]$/g, "");
  return {
    host,
    port: Number(port || 6379),
    username: decoded(username),
    password: decoded(password),
    db: Number(pathname.slice(1)),
    // Hosted Redis is often one of many behind an address, and is found by this name.
    tls: protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    // Colyseus leaves many commands unawaited, so they must wait for Redis rather than fail.
    maxRetriesPerRequest: null,
    retryStrategy: (attempt: number) => Math.min(50 * attempt, 500),
  };
}

function adviceOn(error: unknown): string {
  if (/^(WRONGPASS|NOAUTH)/.test(errorText(error))) return "Check the password in REDIS_URL, because Redis refuses it";
  if (isUntrustedCertificate(error)) {
    return "Set NODE_EXTRA_CA_CERTS to the authority of Redis's certificate, because that is not trusted";
  }
  return "Check REDIS_URL and that Redis is running, because it cannot be reached";
}

/** Colyseus's presence, and what the processes need beyond it to agree on who has a table. */
export class ClusterPresence extends RedisPresence {
  private lastError: unknown;

  constructor(url: string) {
    super(redisOptions(url));
    for (const client of [this.pub, this.sub]) {
      client.on("error", (error: unknown) => {
        if (!this.lastError) log.warn({ cause: errorText(error) }, "Redis cannot be reached");
        this.lastError = error;
      });
      client.on("ready", () => {
        this.lastError = undefined;
      });
    }
  }

  get isConnected(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  async connected(): Promise<void> {
    const deadline = AbortSignal.timeout(CONNECT_MS);
    for (const client of [this.pub, this.sub]) {
      // `once` also rejects on each failed attempt, after which the client tries again.
      while (client.status !== "ready" && !deadline.aborted)
        await once(client, "ready", { signal: deadline }).catch(() => {});
    }
    if (this.isConnected) return;
    throw new Fault(`${adviceOn(this.lastError)} (${errorText(this.lastError)}).`);
  }

  async probe(): Promise<void> {
    if (!this.isConnected) throw new Error("Redis is disconnected");
    await this.pub.ping();
  }

  /**
   * Whether a process listens on the room's channel. Unlike a room listing, that ends at once when the process dies,
   * and comes back by itself when Redis restarts empty.
   */
  async hasOwner(code: string): Promise<boolean> {
    const [, listeners] = await this.pub.pubsub("NUMSUB", `$${code}`);
    return Number(listeners) > 0;
  }

  /** Runs `load` unless another process is loading the same table. It spares work; the epoch keeps tables safe. */
  async withLoadLock(code: string, load: () => Promise<void>): Promise<void> {
    const key = `loading:${code}`;
    if ((await this.pub.set(key, "1", "PX", LOAD_LOCK_MS, "NX")) === null) return;
    try {
      await load();
    } finally {
      void this.pub.del(key);
    }
  }
}

export function clusterDriver(url: string): RedisDriver {
  const driver = new RedisDriver(redisOptions(url));
  // The presence logs the same outage; unheard, this client would print it as plain text on every retry.
  Reflect.get(driver, "_client").on("error", () => {});
  return driver;
}
