import type { Intent, Seat } from "@dice-night/engine";
import type {
  Advice,
  ChatLine,
  ClientMessages,
  JoinOptions,
  Marks,
  ServerMessages,
  TableView,
} from "@dice-night/protocol";
import { batch, signal } from "@preact/signals";
import { deviceToken, entropyFor } from "../device/identity.ts";
import { openTable, rememberTable } from "../device/open-tables.ts";
import { GameFeed } from "./game-feed.ts";
import { Link } from "./link.ts";
import { PlayClock } from "./play-clock.ts";
import type { ServerMessage } from "./socket.ts";

const CHAT_LINES_KEPT = 100;

export type Entry = Pick<JoinOptions, "name" | "watch" | "transfer">;

/** A move that the server has not yet played or refused. */
export interface SentMove {
  readonly gameId: string;
  readonly intent: Intent;
  readonly n: number;
}

const bySeat = <Item extends { seat: Seat }>(items: readonly Item[], item: Item): Item[] => [
  ...items.filter(({ seat }) => seat !== item.seat),
  item,
];

/** A table as this page knows it, and the way to speak to it. */
export class Table {
  readonly code: string;
  readonly watchOnly: boolean;
  readonly link: Link;
  readonly clock = new PlayClock();
  readonly feed = new GameFeed((from) => this.link.send("history", { from }));

  readonly view = signal<TableView | null>(null);
  readonly you = signal<ServerMessages["you"] | null>(null);
  readonly me = signal<ServerMessages["me"]>({ person: "", waiting: false, left: [] });
  readonly waiting = signal<ServerMessages["waiting"]>([]);
  readonly standings = signal<ServerMessages["standings"]>([]);
  readonly audience = signal<ServerMessages["audience"]>([]);
  readonly chat = signal<readonly ChatLine[]>([]);
  readonly picks = signal<readonly Marks[]>([]);
  readonly hints = signal<readonly Marks[]>([]);
  readonly advice = signal<readonly Advice[]>([]);
  readonly sent = signal<readonly SentMove[]>([]);

  readonly #listeners = new Set<(message: ServerMessage) => void>();
  #entropySentFor = "";
  #isFresh = false;

  constructor(code: string, entry: Entry) {
    this.code = code;
    this.watchOnly = entry.watch === true;
    let { transfer } = entry;
    this.link = new Link(code, {
      joinOptions: () => ({ ...entry, transfer, token: deviceToken(), sit: !openTable(code)?.standing }),
      joined: () => {
        transfer = undefined;
        this.#entropySentFor = "";
        this.#isFresh = true;
        this.feed.forgetQuestions();
        if (!this.watchOnly) rememberTable(code, {});
      },
      state: (view) => batch(() => this.#see(view)),
      message: (message) => batch(() => this.#hear(message)),
    });
  }

  /** For messages that are events rather than state. Returns the way to stop listening. */
  listen(listener: (message: ServerMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Without a socket the message is refused here, as the server would refuse one. */
  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): boolean {
    if (this.link.send(type, payload)) return true;
    this.#hear({ type: "refused", payload: { reason: "unavailable", message: "", type } });
    return false;
  }

  /** Sent again after a reconnection; `n` sees to it that it plays once at most. */
  move(move: SentMove): void {
    if (this.sent.peek().some(({ intent }) => intent.seat === move.intent.seat)) return;
    this.sent.value = [...this.sent.peek(), move];
    this.#sendMove(move);
  }

  #sendMove({ intent, n }: SentMove): void {
    this.link.send("move", { ...intent, n });
  }

  #see(view: TableView): void {
    const before = this.view.peek();
    const isNewGame = before !== null && before.gameId !== view.gameId;
    this.view.value = view;
    this.clock.set(Math.max(isNewGame ? 0 : this.clock.now(), view.lastAt), view.clockRunning);
    if (isNewGame) {
      this.picks.value = [];
      this.hints.value = [];
    }
    this.sent.value = this.sent
      .peek()
      .filter(({ gameId, intent, n }) => gameId === view.gameId && view.seats[intent.seat]?.moves === n)
      .filter(() => view.phase === "playing");
    this.feed.follow(view);
    this.#offerEntropy();
    if (!this.#isFresh) return;
    this.#isFresh = false;
    this.link.send("follow", {});
    this.link.send("ping", {});
    for (const move of this.sent.peek()) this.#sendMove(move);
  }

  /** A device whose seats were given up or moved elsewhere must not take a new one just by reconnecting. */
  #rememberSeats(seats: Seat[]): void {
    const remembered = openTable(this.code);
    if (!remembered || this.watchOnly) return;
    const standing = seats.length === 0 && (remembered.standing || remembered.seats.length > 0);
    rememberTable(this.code, { seats, standing });
  }

  #offerEntropy(): void {
    const view = this.view.peek();
    const seats = this.you.peek()?.seats ?? [];
    const occasion = `${view?.commitment} ${seats}`;
    if (!view || view.phase === "playing" || occasion === this.#entropySentFor) return;
    this.#entropySentFor = occasion;
    if (seats.length === 0) return;
    this.link.send("entropy", { commitment: view.commitment, value: entropyFor(view.commitment) });
  }

  #hear(message: ServerMessage): void {
    const { type, payload } = message;
    const view = this.view.peek();
    if (type === "you") {
      this.#rememberSeats(payload.seats);
      this.you.value = payload;
      this.#offerEntropy();
    } else if (type === "refused" && payload.type === "move") this.sent.value = [];
    else if (type === "refused" && payload.type === "history") this.feed.forgetQuestions();
    else if (type === "pong" && view) {
      this.clock.set(payload.playMs);
      this.feed.follow(view);
    } else if (type === "history" && view) this.feed.receive(payload, view);
    else if (type === "me") this.me.value = payload;
    else if (type === "waiting") this.waiting.value = payload;
    else if (type === "standings") this.standings.value = payload;
    else if (type === "audience") this.audience.value = payload;
    else if (type === "chatLog") this.chat.value = payload;
    else if (type === "chat") this.chat.value = [...this.chat.peek(), payload].slice(-CHAT_LINES_KEPT);
    else if (type === "pick") this.picks.value = bySeat(this.picks.peek(), payload);
    else if (type === "hint") this.hints.value = bySeat(this.hints.peek(), payload);
    else if (type === "advice") this.advice.value = bySeat(this.advice.peek(), payload);
    for (const listener of this.#listeners) listener(message);
  }
}
