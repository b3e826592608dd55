import { log } from "./log.ts";

/** A client opens its socket as soon as its join is answered. */
const SOCKET_DUE_MS = 10_000;

/** One or two may be phones that lost their signal. */
const JOINS_WITHOUT_SOCKET = 3;

const REPEAT_MS = 600_000;

const CURE =
  "Have the proxy speak HTTP/1.1 to this server and pass on the Upgrade and Connection headers, as docs/hosting.md shows";

/** Tells the operator when WebSockets do not get here. Pages and joins still do, so nothing else looks wrong. */
class SocketWatch {
  private joins = 0;
  private due: NodeJS.Timeout | undefined;
  private toldAt = -Infinity;

  /** A socket's request came as a plain one. */
  arrivedStripped(): void {
    this.tell(`A proxy in front of this server does not pass WebSockets, so nobody behind it can play. ${CURE}`);
  }

  /** A join was answered with this process's address. */
  expectOne(): void {
    if (++this.joins !== JOINS_WITHOUT_SOCKET) return;
    this.due = setTimeout(() => {
      this.joins = 0;
      this.tell(
        `Players join, but none of their WebSockets arrives: a proxy or firewall does not pass them, or PUBLIC_ADDRESS is wrong. ${CURE}`,
      );
    }, SOCKET_DUE_MS).unref();
  }

  arrived(): void {
    this.joins = 0;
    clearTimeout(this.due);
  }

  private tell(message: string): void {
    if (performance.now() - this.toldAt < REPEAT_MS) return;
    this.toldAt = performance.now();
    log.warn(message);
  }
}

export const socketWatch = new SocketWatch();
