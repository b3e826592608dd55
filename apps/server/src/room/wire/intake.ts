import type { Server } from "node:http";
import type { Duplex } from "node:stream";
import type { Limits } from "../../limits/limits.ts";
import type { Account } from "../../limits/rates.ts";
import { type Share, turns } from "../../limits/turns.ts";

/** Read in one turn. The smallest messages fit into this a hundred times. */
const BYTES_PER_TURN = 1024;

/** More than this is left unread only by a flood. */
const BYTES_READ_AFTER_CLOSE = 4096;

/** Hands a connection's bytes to `ws` in their turn. Until then they wait in the socket, which slows their sender. */
export class Intake {
  readonly account: Account;
  /** Whose turns it takes: its address's until it has reached a table. */
  share: Share;
  private readonly wire: Duplex;
  private isInLine = false;

  constructor(wire: Duplex, account: Account) {
    this.wire = wire;
    this.account = account;
    this.share = account.share;
    // With this listener the stream no longer flows: `data` comes only from `read`.
    wire.on("readable", this.lineUp);
    // `ws` would parse all the rest at once.
    wire.prependListener("close", () => {
      if (wire.readableLength > BYTES_READ_AFTER_CLOSE) wire.removeAllListeners("data").read();
    });
  }

  private readonly lineUp = (): void => {
    if (this.isInLine) return;
    this.isInLine = true;
    if (this.share !== this.account.share) this.share.sponsor = this.account.share;
    turns.takeIn(this.share, this.read);
  };

  private readonly read = (): void => {
    const { wire } = this;
    this.isInLine = false;
    if (wire.destroyed) return;
    wire.read(wire.readableLength > BYTES_PER_TURN ? BYTES_PER_TURN : undefined);
    if (wire.readableLength > 0) this.lineUp();
  };
}

const intakes = new WeakMap<Duplex, Intake>();

export function intakeOf(wire: Duplex): Intake {
  const intake = intakes.get(wire);
  if (!intake) throw new Error("A socket was opened out of turn");
  return intake;
}

/** Makes the server's WebSocket handshakes, and all that is read after them, take turns. */
export function upgradeInTurn(http: Server, limits: Limits): void {
  const listeners = http.listeners("upgrade");
  http.removeAllListeners("upgrade").on("upgrade", (request, wire, head) => {
    const account = limits.accountOf(request);
    // Node has stopped listening for errors, and `ws` has not begun.
    wire.on("error", () => {});
    turns.takeIn(account.share, () => {
      if (wire.destroyed) return;
      intakes.set(wire, new Intake(wire, account));
      for (const listener of listeners) listener.call(http, request, wire, head);
    });
  });
}
