import { Encoder, Reflection } from "@colyseus/schema";
import type { TableView } from "@dice-night/protocol";
import { TableState } from "@dice-night/protocol/schema";
import { Protocol, type Serializer } from "colyseus";
import { wireFrame } from "./frames.ts";
import type { Outbox } from "./outbox.ts";
import type { SocketLine } from "./socket-line.ts";
import { syncState } from "./sync.ts";

/** Encoding is synchronous, so one roomy buffer serves all tables. */
const scratch = Buffer.allocUnsafeSlow(64 * 1024);

let handshake: Buffer | undefined;

/**
 * A table's state in the stock schema protocol. Unlike Colyseus's own serializer it copies each frame, which a slow
 * socket would otherwise see overwritten by the next, and never serves a joiner a cached state.
 */
export class SyncedState implements Serializer<TableState> {
  readonly id = "schema";
  readonly state = new TableState();
  /** Those that have the full state, and so can take patches. */
  readonly lines = new Set<SocketLine>();
  shown: TableView | undefined;
  private readonly outbox: Outbox;
  private readonly encoder = Object.assign(new Encoder(this.state), { sharedBuffer: scratch });

  constructor(outbox: Outbox) {
    this.outbox = outbox;
  }

  show(view: TableView): void {
    syncState(this.state, this.shown, view);
    this.shown = view;
    this.applyPatches();
  }

  applyPatches(): boolean {
    if (!this.encoder.hasChanges) return false;
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    const patch = wireFrame(this.encoder.encode({ offset: 1 }));
    this.encoder.discardChanges();
    for (const line of this.lines) this.outbox.send(line, patch);
    return true;
  }

  getFullState(): Buffer {
    scratch[0] = Protocol.ROOM_STATE;
    return Buffer.from(this.encoder.encodeAll({ offset: 1 }));
  }

  handshake(): Buffer {
    handshake ??= Buffer.from(Reflection.encode(this.encoder));
    return handshake;
  }

  reset(): void {}
}
