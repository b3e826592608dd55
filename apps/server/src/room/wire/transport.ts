import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { itemAt } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import type { WebSocket } from "ws";
import type { Limits } from "../../limits/limits.ts";
import { upgradeInTurn } from "./intake.ts";

const PING_EVERY_MS = 3000;
const MISSED_PINGS_ALLOWED = 2;

/** Sockets are pinged in this many groups: ten thousand at once would hold up every table. */
const GROUPS = 60;

/** `wire` is the connection beneath, for frames that are made once and sent to many. */
export type TableSocket = WebSocket & { pingCount: number; wire: Socket; read: number; written: number };

/** As frames. */
const [PING_BYTES, PONG_BYTES] = [2, 6];

/**
 * Ends a socket that has been silent for two rounds. One with messages going both ways, as a page's always has, needs no
 * ping to show that it is alive or to keep a proxy from closing it. Colyseus sets `pingCount` back to 0 on each pong.
 */
export function checkOn(socket: TableSocket): void {
  const { bytesRead, bytesWritten } = socket.wire;
  if (bytesRead > socket.read + PONG_BYTES && bytesWritten > socket.written + PING_BYTES) socket.pingCount = 1;
  else if (socket.pingCount++ >= MISSED_PINGS_ALLOWED) socket.terminate();
  else socket.ping();
  socket.read = bytesRead;
  socket.written = bytesWritten;
}

export class Transport extends WebSocketTransport {
  private readonly groups = Array.from({ length: GROUPS }, () => new Set<TableSocket>());
  private readonly timer: NodeJS.Timeout;
  private accepted = 0;
  private pinged = 0;

  constructor(server: Server, limits: Limits) {
    super({
      server,
      maxPayload: LIMITS.messageBytes,
      pingInterval: 0,
      verifyClient: ({ req }: { req: IncomingMessage }, answer: (allow: boolean, status?: number) => void) =>
        answer(limits.admitSocket(req), 429),
    });
    this.wss.prependListener("connection", (socket: TableSocket, request: IncomingMessage) => {
      socket.wire = request.socket;
      socket.read = socket.wire.bytesRead;
      socket.written = socket.wire.bytesWritten;
      this.groups[this.accepted++ % GROUPS]?.add(socket);
    });
    upgradeInTurn(server, limits);
    this.timer = setInterval(() => this.pingNext(), PING_EVERY_MS / GROUPS);
  }

  override shutdown(): void {
    clearInterval(this.timer);
    super.shutdown();
  }

  private pingNext(): void {
    const sockets = itemAt(this.groups, this.pinged++ % GROUPS);
    for (const socket of sockets) {
      if (socket.readyState === socket.CLOSED) sockets.delete(socket);
      else checkOn(socket);
    }
  }
}
