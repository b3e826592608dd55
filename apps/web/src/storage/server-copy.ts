import { signerOf } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import { effect, signal } from "@preact/signals";
import { writeGamesFile } from "./games-file-writing.ts";
import { deviceToken, hex } from "./identity.ts";
import { lists } from "./lists.ts";
import { tokensAt } from "./open-tables.ts";
import { chosen } from "./preferences.ts";
import { askAboutDevice, hasAnythingToLose, knownCopy, noteCopy } from "./recovery.ts";

/** Changes come in bursts, such as a game, its best and its accuracy. */
const SETTLE_MS = 1000;

/** An answer may first bring a cookie, and the next a copy to take in. */
const ATTEMPTS = 3;

export const copyFault = signal<"noRoom" | "unreached" | undefined>(undefined);

/** How many of the oldest games the copy has no room for. */
export const gamesLeftOut = signal(0);

/** An export of "Your games" without records or sheets, and with the device's preferences. */
function copyOfDevice(): string {
  const own = { ...lists.peek(), sheets: [], entropy: [] };
  const tables = own.tables.map((table) => ({ ...table, tokens: tokensAt(table.code) }));
  for (let games = own.history.length; ; games = Math.floor(0.9 * games)) {
    const file = writeGamesFile({ lists: { ...own, history: own.history.slice(0, games) }, records: [] }, tables);
    const copy = JSON.stringify({ ...JSON.parse(file), preferences: chosen.current.peek() });
    gamesLeftOut.value = own.history.length - games;
    if (games === 0 || new Blob([copy]).size <= LIMITS.copyBytes) return copy;
  }
}

async function store(): Promise<void> {
  if (!hasAnythingToLose()) return;
  deviceToken();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const known = knownCopy();
    if (known && !known.keep) return;
    const copy = known && copyOfDevice();
    const mark = copy && hex(signerOf("")(copy));
    if (mark && mark === known?.mark) return;
    const { isStored, revision, keep } = await askAboutDevice({ copy });
    if (isStored) return noteCopy({ token: deviceToken(), revision, keep, mark });
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** One at a time, so that each builds on the answer to the last. False where the server did not take it. */
function inTurn(task: () => Promise<unknown>): Promise<boolean> {
  const turn = lastTurn.then(task).then(
    () => undefined,
    (error: Error) => (error.cause === 507 ? "noRoom" : "unreached"),
  );
  lastTurn = turn;
  return turn.then((fault) => {
    copyFault.value = fault;
    return !fault;
  });
}

export const keepCopy = (keep: boolean): Promise<boolean> =>
  inTurn(async () => {
    // The wish is kept in the cookie, which needs a token.
    deviceToken();
    await askAboutDevice({ keep });
    await store();
  });

/** Renews the cookie, and from then on keeps the server's copy up with this device. */
export function followCopy(): void {
  void inTurn(() => askAboutDevice());
  let timer: ReturnType<typeof setTimeout> | undefined;
  let last: unknown[] = [];
  const storeNow = () => {
    clearTimeout(timer);
    void inTurn(store);
  };
  effect(() => {
    const { history, bests, ruleSets, days, people, tables, tableTokens } = lists.value;
    const now = [history, bests, ruleSets, days, people, tables, tableTokens, chosen.current.value];
    if (now.every((part, at) => part === last[at])) return;
    last = now;
    clearTimeout(timer);
    timer = setTimeout(storeNow, SETTLE_MS);
  });
  addEventListener("online", storeNow);
  document.addEventListener("visibilitychange", storeNow);
}
