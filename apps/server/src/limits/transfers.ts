import { setImmediate as nextRound } from "node:timers/promises";
import { MAX_RECORD_BYTES } from "@dice-night/engine";
import express, { type Request, type Response } from "express";
import type { Holding, Holdings } from "../http/holdings.ts";
import { busy } from "../solving/lane.ts";
import { Gate } from "./gate.ts";
import { shareOfAddress, turns } from "./turns.ts";

const rawBody = express.raw({ limit: MAX_RECORD_BYTES, type: () => true, inflate: false });

/** Left alone, Node reads megabytes from every uploading socket before the event loop goes round. */
const chunksPerRound = new Gate(8, () => 4);

/** A request whose body or answer can take megabytes, which count against its address until it has closed. */
export class Exchange {
  readonly address: string;
  /** Aborts when the client has gone, or its memory is needed. */
  readonly signal: AbortSignal;
  private readonly request: Request;
  private readonly response: Response;
  private readonly holding: Holding;

  constructor(request: Request, response: Response, address: string, holdings: Holdings) {
    const ending = new AbortController();
    this.request = request;
    this.response = response;
    this.address = address;
    this.signal = ending.signal;
    this.holding = holdings.open(address, () => {
      ending.abort(busy());
      if (response.headersSent) request.socket.destroy();
    });
    // A response that waits behind another on its connection is not told when that closes.
    const { socket } = request;
    const end = () => {
      socket.off("close", end);
      this.holding.release();
      if (!response.writableEnded) ending.abort(busy());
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
        this.holding.add(chunk.length);
        request.pause();
        void chunksPerRound.pass(this.address, nextRound).then(() => request.resume());
      });
    });
  }

  /** The text's bytes, in the address's turn and on its account. */
  async hold(text: () => string): Promise<Buffer> {
    await turns.wait(shareOfAddress(this.address));
    const bytes = Buffer.from(text());
    this.holding.add(bytes.length);
    this.signal.throwIfAborted();
    return bytes;
  }

  answer(json: Buffer): void {
    this.response.type("json").send(json);
  }
}
