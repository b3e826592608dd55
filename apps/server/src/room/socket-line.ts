import { LIMITS, Objected } from "@dice-night/protocol";
import { type Client, ClientState, Protocol } from "colyseus";
import { log } from "../log.ts";
import { Allowance } from "./allowance.ts";
import type { TableSocket } from "./transport.ts";

/** A client has this long to confirm its join; until then its messages wait in memory. */
const CONFIRM_MS = 10_000;

/** Messages waiting in the table's queue; reached only by a flood or while the store hangs. */
const MAX_UNHANDLED = 1000;

/** A whole record costs as much as this many other messages. */
const HISTORY_COST = 10;

/** One client's socket, with the limits on what it may send and leave unread. */
export class SocketLine {
  unhandled = 0;
  private readonly client: Client;
  private readonly socket: TableSocket;
  private readonly rates: { messages: Allowance; chat: Allowance; excess: Allowance } | null;
  private early: { frames: Buffer[]; bytes: number; deadline: NodeJS.Timeout } | null;

  constructor(client: Client, rateLimits: boolean) {
    this.client = client;
    this.socket = client.ref as TableSocket;
    this.early = { frames: [], bytes: 0, deadline: setTimeout(() => this.drop(), CONFIRM_MS) };
    this.rates = rateLimits
      ? {
          messages: new Allowance(LIMITS.messagesPerSecond, LIMITS.messageBurst),
          chat: new Allowance(LIMITS.chatsPerTenSeconds / 10, LIMITS.chatsPerTenSeconds),
          excess: new Allowance(LIMITS.messagesPerSecond, 5 * LIMITS.messageBurst),
        }
      : null;
  }

  get confirmed(): boolean {
    return this.client.state === ClientState.JOINED;
  }

  /** Takes an `encodeMessage`. */
  send(frame: Buffer): void {
    if (this.early) {
      this.early.frames.push(frame);
      this.early.bytes += frame.length;
      if (this.early.bytes > LIMITS.unreadBytes) this.drop();
    } else {
      this.write(frame);
    }
  }

  /** Takes a `wireFrame`. Without compression `ws` queues nothing itself, so its frames and ours stay in order. */
  write(frame: Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (this.socket.wire.writableLength <= LIMITS.unreadBytes) {
      this.socket.wire.write(frame);
    } else {
      log.info("Dropped a client that has stopped reading");
      this.drop();
    }
  }

  /** Sends what has waited for the client to confirm its join. */
  flush(): void {
    const frames = this.early?.frames ?? [];
    this.release();
    for (const frame of frames) this.write(frame);
  }

  /** Throws where one more message would be too many. A client that floods on regardless is dropped. */
  charge(type: string | undefined): void {
    const { rates } = this;
    const withinRates =
      rates?.messages.take(type === "history" ? HISTORY_COST : 1) !== false &&
      (!(type === "chat" || type === "react") || rates?.chat.take() !== false);
    if (withinRates && this.unhandled <= MAX_UNHANDLED) return;
    if (rates?.excess.take() === false) this.drop();
    throw new Objected({ cause: "tooFast" });
  }

  close(): void {
    this.flush();
    this.socket.close(Protocol.WS_CLOSE_CONSENTED);
  }

  drop(): void {
    this.release();
    this.socket.terminate();
  }

  release(): void {
    clearTimeout(this.early?.deadline);
    this.early = null;
  }
}
