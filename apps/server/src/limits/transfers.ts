import { setImmediate as nextRound } from "node:timers/promises";
import { MAX_RECORD_BYTES } from "@dice-night/engine";
import { Objected } from "@dice-night/protocol";
import express, { type Request, type Response } from "express";
import { Counts } from "./by-key.ts";
import { Gate } from "./gate.ts";
import type { Account } from "./rates.ts";
import { turns } from "./turns.ts";

const rawBody = express.raw({ limit: MAX_RECORD_BYTES, type: () => true, inflate: false });

/** Left alone, Node reads megabytes from every uploading socket before the event loop goes round. */
const chunksPerRound = new Gate(8, 4);

interface Holder {
  readonly address: string;
  evict(): void;
}

export type Transfer = ReturnType<Transfers["open"]>;

/**
 * Bounds the memory that uploads and unread answers take. They count by their bytes, so one that stalls keeps nobody
 * out, and where room runs short the address that holds most gives up its oldest.
 */
export class Transfers {
  private readonly most: number;
  private readonly bytes = new Map<Holder, number>();
  private readonly ofAddress = new Counts();

  constructor(most = 16 * MAX_RECORD_BYTES) {
    this.most = most;
  }

  /** For a request whose body or answer can take megabytes, which count against its address until it has closed. */
  open(request: Request, response: Response, { address, share }: Account) {
    const { socket } = request;
    const ending = new AbortController();
    const { signal } = ending;
    const end = () => {
      socket.off("close", end);
      this.release(holder);
      ending.abort(new Objected({ cause: "solverBusy" }));
    };
    const evict = () => {
      end();
      if (response.headersSent) socket.destroy();
    };
    const holder = { address, evict };
    const count = ({ length }: Buffer) => {
      if (!signal.aborted) this.add(holder, length);
    };
    response.once("close", end);
    // A response that waits behind another on its connection is not told when that closes.
    socket.setMaxListeners(0).once("close", end);
    if (socket.destroyed) end();

    return {
      address,
      /** Aborts when the client has gone, or its memory is needed. */
      signal,
      body: () =>
        new Promise<Uint8Array>((resolve, reject) => {
          signal.addEventListener("abort", () => reject(signal.reason));
          rawBody(request, response, (error) => (error ? reject(error) : resolve(request.body ?? new Uint8Array())));
          request.on("data", (chunk: Buffer) => {
            count(chunk);
            request.pause();
            void chunksPerRound.pass(address, nextRound).then(() => request.resume());
          });
        }),
      /** The text's bytes, in the address's turn and on its account. */
      async hold(text: () => string): Promise<Buffer> {
        await turns.wait(share);
        const bytes = Buffer.from(text());
        count(bytes);
        signal.throwIfAborted();
        return bytes;
      },
    };
  }

  private add(holder: Holder, bytes: number): void {
    this.bytes.set(holder, (this.bytes.get(holder) ?? 0) + bytes);
    this.ofAddress.add(holder.address, bytes);
    while (this.ofAddress.total > this.most) {
      const heldBy = ({ address }: Holder) => this.ofAddress.of(address);
      const oldest = [...this.bytes.keys()].reduce((one, other) => (heldBy(other) > heldBy(one) ? other : one));
      oldest.evict();
    }
  }

  private release(holder: Holder): void {
    this.ofAddress.add(holder.address, -(this.bytes.get(holder) ?? 0));
    this.bytes.delete(holder);
  }
}
