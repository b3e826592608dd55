import { log } from "./log.ts";

// Tells the operator when WebSockets do not get here. Pages and joins still do, so nothing else looks wrong.

/** A client opens its socket as soon as its join is answered. */
const SOCKET_DUE_MS = 10_000;

/** One or two may be phones that lost their signal. */
const JOINS_WITHOUT_SOCKET = 3;

const REPEAT_MS = 600_000;

const CURE =
  "Have the proxy speak HTTP/1.1 to this server and pass on the Upgrade and Connection headers, as docs/hosting.md shows";

let joins = 0;
let due: NodeJS.Timeout | undefined;
let toldAt = -Infinity;

/** A socket's request came as a plain one. */
export function socketArrivedStripped(): void {
  tell(`A proxy in front of this server does not pass WebSockets, so nobody behind it can play. ${CURE}`);
}

/** A join was answered with this process's address. */
export function expectSocket(): void {
  if (++joins !== JOINS_WITHOUT_SOCKET) return;
  due = setTimeout(() => {
    joins = 0;
    tell(
      `Players join, but none of their WebSockets arrives: a proxy or firewall does not pass them, or PUBLIC_ADDRESS is wrong. ${CURE}`,
    );
  }, SOCKET_DUE_MS).unref();
}

export function socketArrived(): void {
  joins = 0;
  clearTimeout(due);
}

function tell(message: string): void {
  if (performance.now() - toldAt < REPEAT_MS) return;
  toldAt = performance.now();
  log.warn(message);
}
