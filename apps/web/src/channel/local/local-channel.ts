import type { Game, Rules } from "@dice-night/engine";
import {
  type ClientMessages,
  type ClientMessageType,
  type Mascot,
  Objected,
  type Refused,
  refusedBy,
  type ServerMessage,
} from "@dice-night/protocol";
import { type Connection, newTableData, type Outlet, Table } from "@dice-night/table";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { SITE } from "../../site/paths.ts";
import { claimTable } from "../../storage/device-tables.ts";
import type { Channel, ChannelListener } from "../channel.ts";
import { deviceAdvisor } from "./advisor.ts";
import { DeviceJournal } from "./device-journal.ts";
import { chance, log, time, timing } from "./services.ts";

/** Only this device ever comes to its own table, so its token guards nothing. */
const TOKEN_HASH = "device";

/** What a device's first table for a game begins with. */
export interface FirstTable extends Partial<Mascot> {
  readonly game: Game;
  readonly rules: Rules;
  readonly name: string;
  /** Makes it a table of its own, for the one try that this device has at these dice. */
  readonly seed?: string;
}

const keyOf = ({ game, seed }: FirstTable): string => (seed === undefined ? game.id : `seed:${seed}`);

/** Nothing here ends a game, begins one or calls the coach. */
const WITHIN_ONE_TRY: readonly ClientMessageType[] = ["move", "pick", "pause", "assist", "follow", "history", "ping"];

/** A table that runs in the page. The tab that opened it last has it, and any other is refused as `tableMoved`. */
export class LocalChannel implements Channel {
  readonly online = signal(false);
  readonly refusal = signal<Refused | null>(null);

  readonly #journal = signal<DeviceJournal | null>(null);
  readonly isKept = computed(() => this.#journal.value?.isKept.value ?? true);

  readonly #listener: ChannelListener;
  readonly #advisor = deviceAdvisor(() => void this.#open?.table.adviseAgain());
  /** How far a large solve for the expert and the coach has come, from 0 to 1. */
  readonly solving: ReadonlySignal<number | null> = this.#advisor.progress;
  /** Only tells other tabs at once. What keeps them from writing is the journal's epoch. */
  readonly #tabs: BroadcastChannel | undefined;
  #open: { table: Table; connection: Connection } | undefined;
  readonly #isOneTry: boolean;
  #closed = false;

  constructor(first: FirstTable, listener: ChannelListener) {
    this.#listener = listener;
    this.#isOneTry = first.seed !== undefined;
    this.#tabs = "BroadcastChannel" in globalThis ? new BroadcastChannel(`${SITE}:${keyOf(first)}`) : undefined;
    this.#load(first, false)
      .catch((damage) => {
        // The damaged game stays where it is, and must not keep a new one from starting.
        console.warn(damage);
        return this.#load(first, true);
      })
      .catch((error) => this.#giveUp(error));
  }

  send<Type extends ClientMessageType>(type: Type, payload: ClientMessages[Type]): void {
    if (!this.#open) return;
    const { table, connection } = this.#open;
    if (this.withholds(type)) table.refuse(connection, type, new Objected({ cause: "gameRunning" }), payload);
    else void table.receive(connection, type, payload);
  }

  withholds(type: ClientMessageType): boolean {
    return this.#isOneTry && !WITHIN_ONE_TRY.includes(type);
  }

  close(): void {
    this.#closed = true;
    this.online.value = false;
    this.#tabs?.close();
    this.#advisor.release();
    void this.#open?.table.close();
    this.#open = undefined;
  }

  #giveUp(why: unknown): void {
    if (!this.#closed) this.refusal.value = refusedBy(why);
    this.close();
  }

  async #load(first: FirstTable, startAnew: boolean): Promise<void> {
    const { game, rules, seed, ...owner } = first;
    const fresh = newTableData({ game: game.id, rules, creatorTokenHash: TOKEN_HASH, date: time.date() }, chance);
    const key = keyOf(first);
    const journal = new DeviceJournal(key, fresh, await claimTable(key, fresh, startAnew).catch(() => null));
    if (this.#closed) return;
    const evict = () => this.#giveUp(new Objected({ cause: "tableMoved" }));
    // As over a socket, the page hears things after the table has finished saying them.
    const later = (tell: () => void) => queueMicrotask(() => this.#closed || tell());
    const outlet: Outlet = {
      show: (view) => later(() => this.#listener.state(view)),
      send: (to, type, payload) => {
        if ([...to].length > 0) later(() => this.#listener.message({ type, payload } as ServerMessage));
      },
      close: () => this.#giveUp(new Objected({ cause: "unavailable" })),
      evict,
    };
    const dice = seed === undefined ? chance : { ...chance, seed: () => seed };
    const table = new Table(
      journal.loaded,
      { journal, chance: dice, time, advisor: this.#advisor, log, timing },
      outlet,
    );
    this.#open = { table, connection: table.connect({ tokenHash: TOKEN_HASH, ...owner }).connection };
    this.#journal.value = journal;
    this.online.value = true;
    this.#listener.joined();
    if (this.#isOneTry && !journal.loaded.latestGame) void table.receive(this.#open.connection, "start", {});
    this.#tabs?.addEventListener("message", ({ data: epoch }) => epoch > journal.epoch && evict());
    if (journal.isKept.peek()) this.#tabs?.postMessage(journal.epoch);
  }
}
