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

/**
 * Bounds the memory that uploads and unread answers take. They count by their bytes, so one that stalls keeps nobody
 * out, and where room runs short the address that holds most gives up its oldest.
 */
export class Transfers {
  private readonly most: number;
  private readonly bytes = new Map<Transfer, number>();
  private readonly ofAddress = new Counts();

  constructor(most = 16 * MAX_RECORD_BYTES) {
    this.most = most;
  }

  add(transfer: Transfer, bytes: number): void {
    this.bytes.set(transfer, (this.bytes.get(transfer) ?? 0) + bytes);
    this.ofAddress.add(transfer.address, bytes);
    while (this.ofAddress.total > this.most) {
      const heldBy = ({ address }: Transfer) => this.ofAddress.of(address);
      const oldest = [...this.bytes.keys()].reduce((one, other) => (heldBy(other) > heldBy(one) ? other : one));
      this.release(oldest);
      oldest.evict();
    }
  }

  release(transfer: Transfer): void {
    this.ofAddress.add(transfer.address, -(this.bytes.get(transfer) ?? 0));
    this.bytes.delete(transfer);
  }
}

/** A request whose body or answer can take megabytes, which count against its address until it has closed. */
export class Transfer {
  readonly address: string;
  private readonly ending = new AbortController();
  /** Aborts when the client has gone, or its memory is needed. */
  readonly signal = this.ending.signal;
  private readonly request: Request;
  private readonly response: Response;
  private readonly account: Account;
  private readonly all: Transfers;

  constructor(request: Request, response: Response, account: Account, all: Transfers) {
    this.request = request;
    this.response = response;
    this.account = account;
    this.address = account.address;
    this.all = all;
    // A response that waits behind another on its connection is not told when that closes.
    const { socket } = request;
    const end = () => {
      socket.off("close", end);
      all.release(this);
      this.abort();
    };
    response.once("close", end);
    socket.setMaxListeners(0).once("close", end);
    if (socket.destroyed) end();
  }

  body(): Promise<Uint8Array> {
    const { request, response, signal } = this;
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      rawBody(request, response, (error) => (error ? reject(error) : resolve(request.body ?? new Uint8Array())));
      request.on("data", (chunk: Buffer) => {
        this.count(chunk);
        request.pause();
        void chunksPerRound.pass(this.address, nextRound).then(() => request.resume());
      });
    });
  }

  /** The text's bytes, in the address's turn and on its account. */
  async hold(text: () => string): Promise<Buffer> {
    await turns.wait(this.account.share);
    const bytes = Buffer.from(text());
    this.count(bytes);
    this.signal.throwIfAborted();
    return bytes;
  }

  evict(): void {
    this.abort();
    if (this.response.headersSent) this.request.socket.destroy();
  }

  private count({ length }: Buffer): void {
    if (!this.signal.aborted) this.all.add(this, length);
  }

  private abort(): void {
    this.ending.abort(new Objected({ cause: "solverBusy" }));
  }
}
