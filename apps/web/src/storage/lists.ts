import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { SITE } from "../site/paths.ts";
import type { PersonalBest } from "./bests.ts";
import type { Day, DayTry } from "./daily.ts";
import { inTransaction, type Transaction } from "./database.ts";
import type { SentEntropy } from "./entropy.ts";
import type { OpenTable, TableToken } from "./open-tables.ts";
import type { Pad } from "./pads.ts";
import type { PastGame } from "./past-games.ts";
import type { Person } from "./people.ts";
import type { KnownCopy } from "./recovery.ts";
import type { NamedRules } from "./rule-sets.ts";
import { isStorageRefused } from "./settings.ts";
import type { KeptSheet } from "./sheets.ts";

const none = <Item>(): readonly Item[] => [];

export const NO_LISTS = {
  history: none<PastGame>(),
  bests: none<PersonalBest>(),
  runs: none<string>(),
  people: none<Person>(),
  ruleSets: none<NamedRules>(),
  days: none<Day>(),
  begunDays: none<DayTry>(),
  entropy: none<SentEntropy>(),
  tables: none<OpenTable>(),
  tableTokens: none<TableToken>(),
  /** One at most. It is here so that it is lost whenever the rest is. */
  copies: none<KnownCopy>(),
  sheets: none<KeptSheet>(),
  pads: none<Pad>(),
};

/** What a device gathers as it plays. Pages read it from memory, and all tabs share it through the database. */
export type Lists = Readonly<typeof NO_LISTS>;

type Name = keyof Lists;

const NAMES = Object.keys(NO_LISTS) as Name[];

/** It must be pure: it is shown at once, and made again on what the database holds, where another tab may have written. */
interface Change {
  readonly names: readonly Name[];
  apply(lists: Lists): Lists;
}

const applied = (changes: readonly Change[], lists: Lists): Lists =>
  changes.reduce((all, { apply }) => apply(all), lists);

let saved: Lists = NO_LISTS;

/** What the database refuses stays here for the visit, and is tried again with the next change. */
const unsaved: Change[] = [];

const shown = signal(saved);

export const lists: ReadonlySignal<Lists> = shown;

function showSaved(latest: Lists): void {
  saved = latest;
  shown.value = applied(unsaved, saved);
}

let tabs: BroadcastChannel | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** One at a time, so that no change is made twice and no older reading is shown after a newer one. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const turn = lastTurn.then(task);
  lastTurn = turn.catch(() => {});
  return turn;
}

async function listsIn(transaction: Transaction<IDBTransactionMode>, names: readonly Name[]): Promise<Lists> {
  const found = await Promise.all(names.map((name) => transaction.objectStore("lists").get(name)));
  return { ...saved, ...Object.fromEntries(names.map((name, at) => [name, found[at] ?? []])) };
}

const read = (names: readonly Name[]): Promise<void> =>
  inTurn(async () => {
    showSaved(await inTransaction("readonly", (transaction) => listsIn(transaction, names)));
  });

async function write(further: readonly Change[], alongside?: (transaction: Transaction) => Promise<void>) {
  const waiting = unsaved.length;
  const changes = [...unsaved, ...further];
  if (changes.length === 0) return;
  const names = NAMES.filter((name) => changes.some((change) => change.names.includes(name)));
  const after = await inTransaction("readwrite", async (transaction) => {
    const changed = applied(changes, await listsIn(transaction, names));
    for (const name of names) await transaction.objectStore("lists").put(changed[name], name);
    await alongside?.(transaction);
    return changed;
  });
  unsaved.splice(0, waiting);
  showSaved(after);
  tabs?.postMessage(names);
}

/** Shows a change at once. False where it lasts only for the visit. */
export function changeLists(apply: Change["apply"], names: readonly Name[] = NAMES): Promise<boolean> {
  unsaved.push({ names, apply });
  shown.value = apply(shown.peek());
  // Safari drops the connection of a page in the background, which the first attempt finds out.
  return inTurn(() => write([]).catch(() => write([]))).then(
    () => true,
    () => {
      isStorageRefused.value = true;
      return false;
    },
  );
}

/** Stores a change together with other work, or else fails and changes nothing. */
export const changeListsWith = (apply: Change["apply"], alongside: (transaction: Transaction) => Promise<void>) =>
  inTurn(() => write([{ names: NAMES, apply }], alongside));

export const storedList = <Key extends Name>(name: Key) => ({
  current: computed(() => lists.value[name]),
  update: (change: (old: Lists[Key]) => Lists[Key]): void =>
    void changeLists((all) => ({ ...all, [name]: change(all[name]) }), [name]),
});

/** Reads the lists, and again whenever another tab changes one. Where the database is blocked, they begin empty. */
export async function followLists(): Promise<void> {
  if ("BroadcastChannel" in globalThis) tabs = new BroadcastChannel(`${SITE}:lists`);
  tabs?.addEventListener("message", ({ data }) => read(data).catch(() => {}));
  await read(NAMES).catch(() => {});
}
