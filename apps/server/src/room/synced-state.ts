import { Encoder, Reflection } from "@colyseus/schema";
import type { TableState } from "@dice-night/protocol/schema";
import { Protocol, type Serializer } from "colyseus";

/** Encoding is synchronous, so one roomy buffer serves all tables, and their encoders need next to none. */
const scratch = Buffer.allocUnsafeSlow(64 * 1024);
Encoder.BUFFER_SIZE = 1024;

let handshake: Buffer | undefined;

/**
 * Speaks the stock schema protocol. Unlike Colyseus's own serializer it copies each frame, which a slow socket
 * would otherwise see overwritten by the next, and never serves a joiner a cached state.
 */
export class TableSerializer implements Serializer<TableState> {
  readonly id = "schema";
  private readonly encoder: Encoder<TableState>;
  private readonly deliver: (patch: Buffer) => void;

  constructor(state: TableState, deliver: (patch: Buffer) => void) {
    this.encoder = new Encoder(state);
    this.deliver = deliver;
  }

  reset(): void {}

  handshake(): Buffer {
    handshake ??= Buffer.from(Reflection.encode(this.encoder));
    return handshake;
  }

  getFullState(): Buffer {
    scratch[0] = Protocol.ROOM_STATE;
    return Buffer.from(this.encoder.encodeAll({ offset: 1 }, scratch));
  }

  applyPatches(): boolean {
    if (!this.encoder.hasChanges) return false;
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    const patch = Buffer.from(this.encoder.encode({ offset: 1 }, undefined, scratch));
    this.encoder.discardChanges();
    this.deliver(patch);
    return true;
  }
}
