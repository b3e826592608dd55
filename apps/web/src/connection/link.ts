import type { ClientMessages, JoinOptions, JoinReason, TableView } from "@dice-night/protocol";
import { signal } from "@preact/signals";
import { reasonOf } from "./api.ts";
import { openSocket, reserve, type ServerMessage, type Socket } from "./socket.ts";

const BEAT_MS = 250;
const PING_AFTER_MS = 1000;
/** The least time given to a ping or an opening socket; a slow network gets some round trips. */
const PATIENCE_MS = 1000;
const ROUND_TRIPS_OF_PATIENCE = 4;
/** Retries slow down only this far, so that the table is back within two seconds of the network. */
const MAX_RETRY_MS = 1000;
/** A server that answers but is overloaded gets more rest. */
const BUSY_RETRY_MS = 3000;

const PASSING: readonly JoinReason[] = ["tooFast", "unavailable"];

export interface LinkListener {
  joinOptions(): JoinOptions;
  joined(): void;
  state(view: TableView): void;
  message(message: ServerMessage): void;
}

/**
 * A connection to a table that mends itself. While it is down or silent, join attempts start at a steady beat without
 * waiting for each other, and a silent socket is given up only once a new one is open.
 */
export class Link {
  readonly online = signal(false);
  /** Why the table will not have us; the link has then stopped. */
  readonly refusal = signal<JoinReason | null>(null);

  readonly #code: string;
  readonly #listener: LinkListener;
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS);
  #socket: Socket | null = null;
  #opening: { socket: Socket; since: number } | null = null;
  #stopped = false;
  #pingedAt = 0;
  #awaitsAnswer = false;
  #roundTrip = 0;
  #failures = 0;
  #nextAttemptAt = 0;

  constructor(code: string, listener: LinkListener) {
    this.#code = code;
    this.#listener = listener;
    queueMicrotask(() => this.#beat());
  }

  /** False where there is no socket to try. */
  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): boolean {
    this.#socket?.send(type, payload);
    return this.#socket !== null;
  }

  stop(): void {
    this.#stopped = true;
    clearInterval(this.#timer);
    this.#opening?.socket.close();
    this.#socket?.close();
    this.#socket = null;
  }

  #isOverdue(since: number): boolean {
    return performance.now() - since > Math.max(PATIENCE_MS, ROUND_TRIPS_OF_PATIENCE * this.#roundTrip);
  }

  #beat(): void {
    const now = performance.now();
    if (this.#stopped) return;
    if (this.#awaitsAnswer && this.#isOverdue(this.#pingedAt)) this.online.value = false;
    if (!this.online.peek()) {
      if (now >= this.#nextAttemptAt) void this.#attempt();
    } else if (!this.#awaitsAnswer && now - this.#pingedAt >= PING_AFTER_MS) {
      this.#pingedAt = now;
      this.#awaitsAnswer = this.send("ping", {});
    }
  }

  /** Smoothed and capped, so that one answer held up by an outage does not blunt the watch. */
  #measure(since: number): void {
    this.#roundTrip += (Math.min(performance.now() - since, PATIENCE_MS) - this.#roundTrip) / 4;
  }

  #retryIn(delay: number): void {
    this.#nextAttemptAt = performance.now() + delay * (0.8 + 0.2 * Math.random());
  }

  #backOff(): void {
    this.#retryIn(Math.min(MAX_RETRY_MS, BEAT_MS * 2 ** this.#failures++));
  }

  async #attempt(): Promise<void> {
    const started = performance.now();
    const isNeeded = () => !this.#stopped && !this.online.peek();
    this.#retryIn(MAX_RETRY_MS);
    try {
      const reservation = await reserve(this.#code, this.#listener.joinOptions());
      this.#measure(started);
      if (isNeeded() && (!this.#opening || this.#isOverdue(this.#opening.since))) this.#open(reservation);
    } catch (error) {
      const reason = reasonOf(error);
      if (!isNeeded() || this.#opening) return;
      if (!reason) this.#backOff();
      else if (PASSING.includes(reason)) this.#retryIn(reason === "tooFast" ? BUSY_RETRY_MS : MAX_RETRY_MS);
      else {
        this.stop();
        this.refusal.value = reason;
      }
    }
  }

  #heard(): void {
    this.#awaitsAnswer = false;
    this.#failures = 0;
    this.online.value = true;
  }

  #open(reservation: Parameters<typeof openSocket>[0]): void {
    this.#opening?.socket.close();
    const socket = openSocket(reservation, {
      opened: () => {
        this.#socket?.close();
        this.#socket = socket;
        this.#opening = null;
        this.#heard();
        this.#listener.joined();
      },
      state: (view) => {
        this.#heard();
        this.#listener.state(view);
      },
      message: (message) => {
        if (message.type === "pong" && this.#awaitsAnswer) this.#measure(this.#pingedAt);
        this.#heard();
        this.#listener.message(message);
      },
      closed: () => {
        if (this.#opening?.socket === socket) this.#opening = null;
        if (this.#socket !== socket) return;
        this.#socket = null;
        this.online.value = false;
        this.#backOff();
      },
    });
    this.#opening = { socket, since: performance.now() };
  }
}
