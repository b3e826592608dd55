import { gameById, printable, quote } from "@dice-night/engine";
import { pathOf, readCode } from "@dice-night/protocol";
import { addLink, LINK_MS, unguessableId } from "@dice-night/table";
import { Fault } from "../fault.ts";
import { GAME_ID } from "../http/security.ts";
import type { Settings } from "../settings.ts";
import { adviceOnDataFile, adviceOnPostgres, explained } from "../store/advice.ts";
import { openDatabase } from "../store/open.ts";
import { Store } from "../store/store.ts";
import { fairChance } from "../table-services.ts";
import { isAgreed } from "./asking.ts";
import { counted } from "./report.ts";

// What whoever runs a server can do to its tables, whether or not it is running.

async function withStore(settings: Settings, work: (store: Store) => Promise<void>): Promise<void> {
  const database = await openDatabase(settings, "editing");
  const store = new Store(database);
  try {
    await store.uptime.read();
    await work(store);
  } catch (error) {
    throw explained(error, settings.databaseUrl ? adviceOnPostgres(error) : adviceOnDataFile(error, database.label));
  } finally {
    await store.close();
  }
}

interface Target {
  readonly description: string;
  erase(): Promise<void>;
}

async function tableAt(store: Store, code: string): Promise<Target | undefined> {
  const exists = (await store.epochOf(code)) !== null;
  const [gone] = exists ? [] : await store.removal.goneAt(code);
  if (!exists && gone?.fate !== "expired") return undefined;
  const data = exists ? await store.readWhole(code).catch(() => null) : null;
  let count = 0;
  for await (const games of store.games.ofTable(data?.id ?? gone?.table_id ?? "")) count += games.length;
  const games = counted(count, "game");
  const name = data?.name ? ` ${quote(data.name)}` : "";
  return {
    description: exists
      ? `Table ${code}${name}, with its players, seasons, chat and ${games}`
      : `The ${games} of the expired table ${code}`,
    erase: () => store.removal.eraseTable(code),
  };
}

async function gameWith(store: Store, id: string): Promise<Target | undefined> {
  const stored = await store.games
    .readStored(id)
    .catch((error) => (error instanceof SyntaxError ? undefined : Promise.reject(error)));
  if (stored === null) return undefined;
  const facts = stored
    ? `${gameById(stored.game).name} of ${stored.startedAt.slice(0, 10)} with ${stored.players.join(", ")}`
    : "damaged";
  return { description: `Game ${id} (${facts})`, erase: () => store.removal.eraseGame(id) };
}

async function targetNamed(store: Store, name: string): Promise<Target> {
  const code = readCode(name);
  const target = (code && (await tableAt(store, code))) || (GAME_ID.test(name) && (await gameWith(store, name)));
  if (!target) throw new Fault(`Nothing was erased, because there is no table or game ${quote(name)}.`);
  return target;
}

const WHAT_STAYS =
  "Backups stay, and so do the copies on people's devices and the games that an earlier release did not tie to their table.";

export const erase = (names: readonly string[], settings: Settings, hasAgreed: boolean): Promise<void> =>
  withStore(settings, async (store) => {
    const targets: Target[] = [];
    for (const name of new Set(names)) targets.push(await targetNamed(store, name));
    console.log(
      ["To be erased for good:", ...targets.map(({ description }) => `  ${printable(description)}`), WHAT_STAYS].join(
        "\n",
      ),
    );
    if (!hasAgreed && !(await isAgreed("Erase?"))) throw new Fault("Nothing was erased: answer y, or add --yes.");
    for (const target of targets) await target.erase();
    console.log("Erased.");
  });

/** For a table whose people all come by a new address, so that none is left to say who the others are. */
export const printHostLink = (typed: string, settings: Settings): Promise<void> =>
  withStore(settings, async (store) => {
    const [code, key] = [readCode(typed), unguessableId(fairChance)];
    const isLinked =
      code !== null &&
      (await store.editUnloaded(code, async (data) => {
        addLink(data, key, [data.creator], Date.now());
        return [];
      }));
    if (!isLinked) throw new Fault(`Give the code of a table, because there is none with ${quote(typed)}.`);
    const path = `${pathOf({ page: "table", code })}#seat=${key}`;
    const where = settings.publicUrl ? "Open this" : "Add this to the server's address, and open it";
    console.log(
      `${where} within ${LINK_MS / 60_000} minutes, to play as the table's creator:\n${settings.publicUrl ?? ""}${path}`,
    );
  });
