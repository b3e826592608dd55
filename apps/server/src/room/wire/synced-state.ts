import { Encoder, Reflection } from "@colyseus/schema";
import type { TableView } from "@dice-night/protocol";
import { TableState } from "@dice-night/protocol/schema";
import { Protocol, type Serializer } from "colyseus";
import type { Dispatch } from "./dispatch.ts";
import { wireFrame } from "./frames.ts";
import type { Line } from "./line.ts";
import { StateEncoder } from "./state-encoder.ts";

const HANDSHAKE = Buffer.from(Reflection.encode(new Encoder(new TableState())));

/**
 * A table's state in the stock schema protocol. Unlike Colyseus's own serializer it copies each frame, which a slow
 * socket would otherwise see overwritten by the next, and never serves a joiner a cached state.
 */
export class SyncedState implements Serializer<object> {
  readonly id = "schema";
  /** Those that have the full state, and so can take patches. */
  readonly lines = new Set<Line>();
  shown: TableView | undefined;
  private readonly dispatch: Dispatch;
  private readonly encoder = new StateEncoder();

  constructor(dispatch: Dispatch) {
    this.dispatch = dispatch;
  }

  show(view: TableView): void {
    const patch = this.encoder.encode(Protocol.ROOM_STATE_PATCH, this.shown, view);
    this.shown = view;
    this.dispatch.seats = view.seats.length;
    if (!patch) return;
    const frame = wireFrame(patch);
    for (const line of this.lines) this.dispatch.send(line, frame);
  }

  getFullState(): Buffer {
    const state = this.shown && this.encoder.encode(Protocol.ROOM_STATE, undefined, this.shown);
    if (!state) throw new Error("A table shows itself before anyone joins it");
    return Buffer.from(state);
  }

  handshake(): Buffer {
    return HANDSHAKE;
  }

  /** Patches go out from `show`, never on Colyseus's tick. */
  applyPatches(): boolean {
    return false;
  }

  reset(): void {}
}
