import type { ClientMessages, ClientMessageType, JoinOptions, Reason, Refused } from "@dice-night/protocol";
import { signal } from "@preact/signals";
import { refusalIn, restAfter } from "../api.ts";
import type { Channel, ChannelListener } from "../channel.ts";
import { openSocket, type Reservation, reserve, type Socket } from "./socket.ts";

const BEAT_MS = 250;
const PING_AFTER_MS = 1000;
/** The least time given to a ping or an opening socket; a slow network gets some round trips. */
const PATIENCE_MS = 1000;
const ROUND_TRIPS_OF_PATIENCE = 4;
/** A browser keeps only six requests to one host open, so only one attempt at a time may wait long. */
const SHORT_WAIT_MS = 4000;
const LONG_WAIT_MS = 20_000;
/** Retries slow down only this far, so that the table is back within two seconds of the network. */
const MAX_RETRY_MS = 1000;
/** A server that answers, but will not have us for now, gets more rest. */
const SLOW_RETRY_MS = 3000;
/** So many sockets in a row that never open, while the server answers, are no accident. */
const BLOCKED_AFTER = 3;
/** An invitation is kept fresh for about a minute. A page that is left open on one must not keep its table loaded. */
const LOOKS_AT_INVITATION = 20;

const PASSING: readonly Reason[] = ["tooFast", "unavailable"];
const FINAL: readonly Reason[] = ["unknownTable", "badRequest", "badName", "badTransfer"];
/** People who were kept out ask again themselves. A screen that only watches has nobody to do so. */
const FINAL_FOR_PLAYERS: readonly Reason[] = ["locked", "removed"];

/**
 * A connection to a table on the server that mends itself. While it is down or silent, join attempts start at a steady
 * beat without waiting for each other, and a silent socket is given up only once a new one is open.
 */
export class OnlineChannel implements Channel {
  readonly online = signal(false);
  readonly refusal = signal<Refused | null>(null);
  /** The server answers, but something on the way does not pass sockets. */
  readonly isBlocked = signal(false);
  /** The server has another release than this page, and is not asked again. */
  readonly isOutdated = signal(false);
  /** Its person has asked to be let in, so a lock may open at any moment. */
  hasKnocked = false;

  readonly #code: string;
  readonly #joinOptions: () => JoinOptions;
  readonly #listener: ChannelListener;
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS);
  #socket: Socket | null = null;
  #opening: { socket: Socket; until: number } | null = null;
  #unopened = 0;
  #isWaitingLong = false;
  #stopped = false;
  #pingedAt = 0;
  #awaitsAnswer = false;
  #roundTrip = 0;
  #failures = 0;
  #looks = 0;
  #nextAttemptAt = 0;
  #restUntil = 0;

  constructor(code: string, joinOptions: () => JoinOptions, listener: ChannelListener) {
    this.#code = code;
    this.#joinOptions = joinOptions;
    this.#listener = listener;
    queueMicrotask(() => this.#beat());
  }

  send<Type extends ClientMessageType>(type: Type, payload: ClientMessages[Type]): void {
    this.#socket?.send(type, payload);
  }

  close(): void {
    this.#stopped = true;
    clearInterval(this.#timer);
    this.#opening?.socket.close();
    this.#socket?.close();
    this.#socket = null;
  }

  get #needsSocket(): boolean {
    return !this.#stopped && !this.online.peek() && performance.now() >= (this.#opening?.until ?? 0);
  }

  #beat(): void {
    const now = performance.now();
    if (this.#stopped) return;
    if (this.#awaitsAnswer && now - this.#pingedAt > patienceFor(this.#roundTrip)) this.online.value = false;
    if (this.#needsSocket && now >= Math.max(this.#nextAttemptAt, this.#restUntil)) void this.#attempt();
    if (this.online.peek() && !this.#awaitsAnswer && now - this.#pingedAt >= PING_AFTER_MS) {
      this.#pingedAt = now;
      this.#awaitsAnswer = true;
      this.send("ping", {});
    }
  }

  /** Smoothed and capped, so that one answer held up by an outage does not blunt the watch. */
  #measure(ms: number): void {
    this.#roundTrip += (Math.min(ms, Math.max(PATIENCE_MS, 2 * this.#roundTrip)) - this.#roundTrip) / 4;
  }

  #retryIn(delay: number): void {
    this.#nextAttemptAt = performance.now() + delay * (0.8 + 0.2 * Math.random());
  }

  #backOff(): void {
    this.#retryIn(Math.min(MAX_RETRY_MS, BEAT_MS * 2 ** this.#failures++));
  }

  async #attempt(): Promise<void> {
    const started = performance.now();
    const options = this.#joinOptions();
    const waitsLong = !this.#isWaitingLong;
    this.#isWaitingLong = true;
    this.#retryIn(this.isBlocked.peek() ? SLOW_RETRY_MS : MAX_RETRY_MS);
    try {
      const reservation = await reserve(this.#code, options, waitsLong ? LONG_WAIT_MS : SHORT_WAIT_MS);
      if (this.#needsSocket) this.#open(reservation, patienceFor(performance.now() - started));
    } catch (error) {
      this.#restUntil = Math.max(this.#restUntil, performance.now() + restAfter(error));
      if (this.#needsSocket) this.#turnedAway(refusalIn(error), options);
    } finally {
      if (waitsLong) this.#isWaitingLong = false;
    }
  }

  #turnedAway(refusal: Refused | undefined, { watch }: JoinOptions): void {
    this.#unopened = 0;
    this.isBlocked.value = false;
    if (!refusal) return void this.#backOff();
    const { reason } = refusal;
    this.#retryIn(reason === "unavailable" ? MAX_RETRY_MS : SLOW_RETRY_MS);
    if (PASSING.includes(reason)) return;
    if (reason === "otherRelease") {
      this.close();
      this.isOutdated.value = true;
      return;
    }
    const isFinal = FINAL.includes(reason) || (!watch && !this.hasKnocked && FINAL_FOR_PLAYERS.includes(reason));
    const looksAgain = refusal.params?.cause === "nameNeededToJoin" && ++this.#looks < LOOKS_AT_INVITATION;
    if (isFinal && !looksAgain) this.close();
    this.refusal.value = refusal;
  }

  #heard(): void {
    this.#awaitsAnswer = false;
    this.#failures = 0;
    this.online.value = true;
  }

  #open(reservation: Reservation, patienceMs: number): void {
    const started = performance.now();
    this.#opening?.socket.close();
    this.isBlocked.value = this.#unopened++ >= BLOCKED_AFTER;
    const socket = openSocket(reservation, {
      joined: () => {
        this.#socket?.close();
        this.#socket = socket;
        this.#opening = null;
        this.#unopened = 0;
        // Opening takes two round trips or more.
        this.#roundTrip = (performance.now() - started) / 2;
        this.isBlocked.value = false;
        this.#heard();
        this.#listener.joined();
      },
      state: (view) => {
        this.#heard();
        this.#listener.state(view);
        this.refusal.value = null;
      },
      message: (message) => {
        if (message.type === "pong" && this.#awaitsAnswer) this.#measure(performance.now() - this.#pingedAt);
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
    // Each socket that did not open in its time buys the next one more.
    this.#opening = { socket, until: started + Math.min(LONG_WAIT_MS, patienceMs * this.#unopened) };
  }
}

const patienceFor = (roundTrip: number): number => Math.max(PATIENCE_MS, ROUND_TRIPS_OF_PATIENCE * roundTrip);
