import { LIMITS, Objected } from "@dice-night/protocol";
import { type Client, ClientState, Protocol } from "colyseus";
import type { Sender, TableLimits } from "../../limits/table-limits.ts";
import { log } from "../../ops/log.ts";
import { intakeOf } from "./intake.ts";
import type { TableSocket } from "./transport.ts";

/** A client has this long to confirm its join; until then its messages wait in memory. */
const CONFIRM_MS = 10_000;

/** Messages waiting in the table's queue; reached only by a flood or while the store hangs. */
const MAX_UNHANDLED = 1000;

/** One client's socket, with the limits on what it may send and leave unread. */
export class Line {
  unhandled = 0;
  /** Has a seat, or hosts. */
  isPlayer = false;
  isDropped = false;
  readonly sender: Sender;
  private readonly client: Client;
  private readonly socket: TableSocket;
  private readonly deadline = setTimeout(() => this.drop(), CONFIRM_MS);
  private held: Buffer[] = [];
  private heldBytes = 0;
  /** The largest frame since the client last caught up. A long game's history alone is more than may wait unread. */
  private largest = 0;

  constructor(client: Client, limits: TableLimits) {
    this.client = client;
    this.socket = client.ref as TableSocket;
    const intake = intakeOf(this.socket.wire);
    intake.share = limits.share;
    this.sender = limits.senderFrom(intake.account);
    // `ws` answers each of these by itself.
    this.socket.on("ping", () => this.isWithinRates(undefined) && this.isReading());
  }

  get confirmed(): boolean {
    return this.client.state === ClientState.JOINED;
  }

  /** Keeps a `wireFrame` for the next `flush`. True where that is now needed, and was not before. */
  hold(frame: Buffer): boolean {
    if (this.isDropped) return false;
    this.held.push(frame);
    this.heldBytes += frame.length;
    if (frame.length > this.largest) this.largest = frame.length;
    if (this.heldBytes > LIMITS.unreadBytes + this.largest) {
      if (this.confirmed) this.flush();
      else this.drop();
    }
    return this.held.length === 1 && this.confirmed;
  }

  /** Without compression `ws` queues nothing itself, so its frames and ours stay in order. */
  flush(): void {
    const { held, heldBytes, socket } = this;
    const [first] = held;
    if (!first) return;
    this.held = [];
    this.heldBytes = 0;
    if (socket.readyState !== socket.OPEN || !this.isReading()) return;
    socket.wire.write(held.length === 1 ? first : Buffer.concat(held, heldBytes));
    if (socket.wire.writableLength === 0) this.largest = 0;
  }

  /** Throws where one more message would be too many. */
  charge(type: string | undefined): void {
    if (!this.isWithinRates(type) || this.unhandled > MAX_UNHANDLED) throw new Objected({ cause: "tooFast" });
  }

  /** For when the client has confirmed its join, or is going: sends what has waited. */
  release(): void {
    clearTimeout(this.deadline);
    this.flush();
  }

  close(): void {
    this.release();
    this.socket.close(Protocol.WS_CLOSE_CONSENTED);
  }

  drop(): void {
    clearTimeout(this.deadline);
    this.isDropped = true;
    this.held = [];
    this.socket.terminate();
  }

  /** A client that floods on regardless is dropped. */
  private isWithinRates(type: string | undefined): boolean {
    const { messages, chat, excess } = this.sender;
    const isChat = type === "chat" || type === "react";
    if (messages.take() && (!isChat || chat.take())) return true;
    if (!excess.take()) this.drop();
    return false;
  }

  /** A client that is not is dropped. */
  private isReading(): boolean {
    if (this.socket.wire.writableLength <= LIMITS.unreadBytes + this.largest) return true;
    log.info("Dropped a client that has stopped reading");
    this.drop();
    return false;
  }
}
