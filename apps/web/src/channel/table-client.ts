import type { Seat } from "@dice-night/engine";
import {
  type Advice,
  type ClientMessages,
  type ClientMessageType,
  type Marks,
  type ServerMessage,
  type StateMessages,
  seatsHeld,
  type TableView,
  withoutCode,
} from "@dice-night/protocol";
import { batch, computed, type Signal, signal } from "@preact/signals";
import { arrive } from "./arrivals.ts";
import type { Channel, ChannelListener } from "./channel.ts";
import { GameFeed } from "./game-feed.ts";
import { Outbox, type Outcome } from "./outbox.ts";

const CHAT_LINES_KEPT = 100;

/** A message of the table, or word that one of ours was lost on its way. */
type Happening = ServerMessage | { readonly type: "lost"; readonly payload: null };

/** A page has the season from its own route, and the claims in its place. */
type Followed = Exclude<keyof StateMessages, "ranking" | "claims">;

type Told = { readonly [Type in Followed]: Signal<StateMessages[Type] | null> };

function keepBySeat<Item extends { seat: Seat }>(items: Signal<readonly Item[]>, item: Item): void {
  items.value = [...items.peek().filter(({ seat }) => seat !== item.seat), item];
}

/** What only a table on a server has. */
interface Served {
  readonly code: string;
  /** This device's share in the dice. */
  entropyFor(commitment: string): Promise<string>;
  /** This screen hides the code, whether or not the host does. */
  hidesCode(): boolean;
}

/** A table as this page knows it, and the way to speak to it. */
export class TableClient<Over extends Channel = Channel> {
  readonly channel: Over;
  readonly outbox: Outbox;
  readonly feed = new GameFeed((from) => this.channel.send("history", { from }));

  readonly isCodeHidden = computed(() => Boolean(this.#served?.hidesCode() || this.#view.value?.codeHidden));

  readonly #view = signal<TableView | null>(null);
  readonly view = computed(() => {
    const view = this.#view.value;
    if (!view || !this.isCodeHidden.value) return view;
    const [hostName = "", startAskedBy = "", tableName = ""] = [view.hostName, view.startAskedBy, view.tableName].map(
      this.shown,
    );
    return { ...view, hostName, startAskedBy, tableName, seats: view.seats.map(this.#named) };
  });
  /** The messages that describe a state. Each replaces the last of its type. */
  readonly told: Told = {
    place: signal(null),
    waiting: signal(null),
    tonight: signal(null),
    lineup: signal(null),
    votes: signal(null),
    ballot: signal(null),
    audience: signal(null),
    bans: signal(null),
    chatLog: signal(null),
  };
  readonly place = this.told.place;
  readonly seats = computed(() =>
    this.view.value && this.place.value ? seatsHeld(this.view.value, this.place.value) : [],
  );
  /** These have names, and so may need a code taken out. */
  readonly waiting = computed(() => this.told.waiting.value?.map(this.shown) ?? []);
  readonly tonight = computed(() => this.told.tonight.value?.map(this.#named) ?? []);
  readonly audience = computed(() => this.told.audience.value?.map(this.#named) ?? []);
  readonly bans = computed(
    () => this.told.bans.value?.map((ban) => ({ ...ban, names: ban.names.map(this.shown) })) ?? [],
  );
  readonly chat = computed(() => this.told.chatLog.value ?? []);
  readonly picks = signal<readonly Marks[]>([]);
  readonly hints = signal<readonly Marks[]>([]);
  readonly advice = signal<readonly Advice[]>([]);

  readonly #listeners = new Set<(happening: Happening) => void>();
  readonly #served: Served | undefined;
  /** Thirty names are looked through with every move. */
  readonly #withoutCode = new Map<string, string>();
  #entropySentFor = "";
  #isFresh = false;
  #clock = { playMs: 0, toldAt: 0 };

  constructor(open: (listener: ChannelListener) => Over, served?: Served) {
    this.#served = served;
    const take = served ? arrive : batch;
    this.channel = open({
      joined: () =>
        take(() => {
          this.#entropySentFor = "";
          this.#isFresh = true;
          this.feed.forgetQuestions();
        }),
      state: (view) => take(() => this.#see(view)),
      message: (message) => take(() => this.#hear(message)),
    });
    this.outbox = new Outbox(this.channel);
  }

  /** What somebody typed, without the table's code while that is hidden. */
  readonly shown = (typed: string): string => {
    if (!this.#served || !this.isCodeHidden.value) return typed;
    if (this.#withoutCode.size > CHAT_LINES_KEPT * 3) this.#withoutCode.clear();
    const shown = this.#withoutCode.get(typed) ?? withoutCode(typed, this.#served.code);
    this.#withoutCode.set(typed, shown);
    return shown;
  };

  readonly #named = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: this.shown(named.name),
  });

  /** Milliseconds of play, as the table last told them, running on in between. */
  readonly playMs = (): number =>
    this.#clock.playMs + (this.#view.peek()?.clockRunning ? performance.now() - this.#clock.toldAt : 0);

  /** For what is an event rather than state. Returns the way to stop listening. */
  listen(listener: (happening: Happening) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** For what a person asks for. Listeners hear of it if it has no effect. */
  async send<Type extends ClientMessageType>(type: Type, payload: ClientMessages[Type]): Promise<Outcome> {
    const outcome = await this.outbox.post(type, payload);
    if (outcome === "lost") this.#tell({ type: "lost", payload: null });
    return outcome;
  }

  #see(view: TableView): void {
    const before = this.view.peek();
    const isNewGame = before !== null && before.gameId !== view.gameId;
    this.#clock = { playMs: Math.max(isNewGame ? 0 : this.playMs(), view.lastAt), toldAt: performance.now() };
    this.#view.value = view;
    if (isNewGame) {
      this.picks.value = [];
      this.hints.value = [];
    }
    this.feed.follow(view);
    this.#offerEntropy();
    if (!this.#isFresh) return;
    this.#isFresh = false;
    this.channel.send("follow", { ranking: false });
    this.channel.send("ping", {});
    this.outbox.resume();
  }

  #offerEntropy(): void {
    const view = this.view.peek();
    if (!this.#served || !view || view.phase === "playing") return;
    const players = this.seats.peek().map((seat) => view.seats[seat]?.player);
    const occasion = `${view.commitment} ${players}`;
    if (occasion === this.#entropySentFor) return;
    this.#entropySentFor = occasion;
    if (players.length === 0) return;
    const { commitment } = view;
    this.#served.entropyFor(commitment).then(
      (value) => this.channel.send("entropy", { commitment, value }),
      () => {
        this.#entropySentFor = "";
      },
    );
  }

  #hear(message: ServerMessage): void {
    const { type, payload } = message;
    const view = this.view.peek();
    const state: Signal<unknown> | undefined = (this.told as Partial<Record<string, Signal>>)[type];
    if (state) state.value = payload;
    if (type === "place") this.#offerEntropy();
    else if (type === "done") this.outbox.answer(payload.ref, "done");
    else if (type === "refused" && payload.type === "history") this.feed.forgetQuestions();
    else if (type === "refused" && payload.reason === "staleMove" && this.#hasArrived())
      this.outbox.answer(payload.ref, "done");
    else if (type === "refused") this.outbox.answer(payload.ref, payload.reason);
    else if (type === "pong" && view) {
      this.#clock = { playMs: payload.playMs, toldAt: performance.now() };
      this.feed.follow(view);
    } else if (type === "history" && view) this.feed.receive(payload, view);
    else if (type === "chat") this.told.chatLog.value = [...this.chat.peek(), payload].slice(-CHAT_LINES_KEPT);
    else if (type === "pick") keepBySeat(this.picks, payload);
    else if (type === "hint") keepBySeat(this.hints, payload);
    else if (type === "advice") keepBySeat(this.advice, payload);
    this.#tell(message);
  }

  /** A move that is sent again after an outage is stale if it came through the first time. */
  #hasArrived(): boolean {
    const [sent] = this.outbox.pending("move");
    const known = this.feed.known.peek();
    if (!sent || !known || sent.gameId !== known.id) return false;
    const stored = known.record.moves.filter(({ seat }) => seat === sent.seat)[sent.n];
    return stored !== undefined && known.game.key(stored) === known.game.key(sent);
  }

  #tell(happening: Happening): void {
    for (const listener of this.#listeners) listener(happening);
  }
}
