import type { ClientMessages, ClientMessageType, Reason } from "@dice-night/protocol";
import { signal } from "@preact/signals";
import type { Channel } from "./channel.ts";

/** `lost`: the connection broke, and the message may or may not have arrived. */
export type Outcome = "done" | "lost" | Reason;

interface Unanswered {
  readonly ref: string;
  readonly type: ClientMessageType;
  readonly payload: ClientMessages[ClientMessageType];
}

interface Letter extends Unanswered {
  readonly outcome: Promise<Outcome>;
  settle(outcome: Outcome): void;
}

/** The table acts on these once at most, and they are still meant after an outage. */
const REPEATABLE: readonly ClientMessageType[] = ["move", "chat", "leave"];

const isSame = (letter: Letter | undefined, type: ClientMessageType, payload: object): letter is Letter =>
  letter?.type === type && JSON.stringify(letter.payload) === JSON.stringify(payload);

/** What a person has asked for and the table has not yet answered. Nothing leaves it unnoticed. */
export class Outbox {
  readonly #channel: Channel;
  readonly #letters = signal<readonly Letter[]>([]);
  /** The table remembers a chat line's ref, so another page's must differ. */
  readonly #prefix = crypto.getRandomValues(new Uint32Array(1)).join();
  #posted = 0;

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  /** The unanswered messages of a type, oldest first. */
  pending<Type extends ClientMessageType>(type: Type): ClientMessages[Type][] {
    return this.#letters.value.flatMap((each) => (each.type === type ? [each.payload as ClientMessages[Type]] : []));
  }

  post<Type extends ClientMessageType>(type: Type, payload: ClientMessages[Type]): Promise<Outcome> {
    const last = this.#letters.peek().at(-1);
    // The same again before an answer is a double tap.
    if (isSame(last, type, payload)) return last.outcome;
    const isOnline = this.#channel.online.peek();
    if (!isOnline && !REPEATABLE.includes(type)) return Promise.resolve("lost");
    const letter = this.#keep({ ref: `${this.#prefix}-${++this.#posted}`, type, payload });
    this.#send(letter);
    return letter.outcome;
  }

  /** For a page that is about to be loaded again, and the next to `adopt`. */
  get unanswered(): Unanswered[] {
    return this.#letters.peek().map(({ ref, type, payload }) => ({ ref, type, payload }));
  }

  adopt(unanswered: readonly Unanswered[]): void {
    for (const each of unanswered) this.#keep(each);
  }

  answer(ref: string | undefined, outcome: Outcome): void {
    const letter = this.#letters.peek().find((each) => each.ref === ref);
    if (!letter) return;
    this.#letters.value = this.#letters.peek().filter((each) => each !== letter);
    letter.settle(outcome);
    const next = letter.type === "move" ? this.#firstMove : undefined;
    if (!next) return;
    if (outcome === "done") this.#send(next);
    else this.answer(next.ref, outcome);
  }

  /** For a new connection. */
  resume(): void {
    for (const letter of this.#letters.peek()) {
      if (REPEATABLE.includes(letter.type)) this.#send(letter);
      else this.answer(letter.ref, "lost");
    }
  }

  #keep(unanswered: Unanswered): Letter {
    let settle: Letter["settle"] = () => {};
    const outcome = new Promise<Outcome>((resolve) => {
      settle = resolve;
    });
    const letter = { ...unanswered, outcome, settle };
    this.#letters.value = [...this.#letters.peek(), letter];
    return letter;
  }

  get #firstMove(): Letter | undefined {
    return this.#letters.peek().find(({ type }) => type === "move");
  }

  /** A move builds on the one before it, and so waits until that is confirmed. */
  #send(letter: Letter): void {
    const { type, payload, ref } = letter;
    if (type === "move" && letter !== this.#firstMove) return;
    this.#channel.send(type, { ...payload, ref });
  }
}
