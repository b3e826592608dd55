import { type Game, Refusal, range, seatsIn } from "@dice-night/engine";
import { isFinished, type Sheet, type Tally, tally } from "@dice-night/engine/sheet";
import { randomHex } from "./identity.ts";
import { joined } from "./joined.ts";
import { changeLists, type Lists, storedList } from "./lists.ts";
import { factsOf, latestFirst, notedGame, type PastGame } from "./past-games.ts";
import { askToKeepStorage } from "./settings.ts";

export type KeptSheet = Sheet & { readonly id: string; readonly changedAt: number };

/** Finished or not, the last changed first. */
export const sheets = storedList("sheets").current;

const SHEET_ID = /^[a-z\d][a-z\d-]{7,99}$/;

/** An id that an address can hold. */
export const isSheetId = (id: string | undefined): id is string => SHEET_ID.test(id ?? "");

/** Undefined where the players do not fit the rules, or only a newer page knows those. */
export function tallyOf(sheet: Sheet): Tally | undefined {
  try {
    return tally(sheet);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A sheet is in the history while it is finished, with the result that it has now. */
export function historyWith(history: readonly PastGame[], sheet: KeptSheet): readonly PastGame[] {
  const tallied = tallyOf(sheet);
  if (!tallied) return history;
  const { id, players, changedAt } = sheet;
  const others = history.filter((past) => past.id !== id);
  if (!isFinished(tallied)) return others;
  const { game, position, partTime } = tallied;
  const past: PastGame = {
    id,
    endedAt: history.find((each) => each.id === id)?.endedAt ?? changedAt,
    seats: range(players.length),
    ...factsOf(game, { ...sheet, rules: position.rules, moves: [] }, position),
    realDice: true,
    ...(partTime !== 0 && { helped: seatsIn(partTime) }),
  };
  return latestFirst([...others, past]);
}

export const withSheet = (lists: Lists, sheet: KeptSheet): Lists => ({
  ...lists,
  sheets: [sheet, ...lists.sheets.filter(({ id }) => id !== sheet.id)],
  history: historyWith(lists.history, sheet),
});

const headOf = ({ game, rules, players }: Sheet): string =>
  JSON.stringify([game, Object.entries(rules).sort(), players]);

const linesOf = ({ entries }: Sheet): string =>
  entries.map(({ seat, points, wins }) => `${seat} ${points} ${Boolean(wins)};`).join("");

const changesOf = ({ changes = [] }: Sheet): string =>
  changes.map(({ seat, type, after }) => `${seat} ${type} ${after};`).join("");

/** Whether a sheet holds all that another does. */
const covers = (sheet: Sheet, other: Sheet): boolean =>
  headOf(sheet) === headOf(other) && [linesOf, changesOf].every((partOf) => partOf(sheet).startsWith(partOf(other)));

/** Of two versions of a sheet the later keeps its id. The other stays beside it, unless the later holds all of it. */
export function joinSheets(all: readonly KeptSheet[]): KeptSheet[] {
  const byAge = [...all].sort((a, b) => b.changedAt - a.changedAt || (linesOf(a) < linesOf(b) ? 1 : -1));
  const named = byAge.flatMap((sheet) => {
    const latest = byAge.find(({ id }) => id === sheet.id) ?? sheet;
    if (latest === sheet) return sheet;
    return covers(latest, sheet) ? [] : { ...sheet, id: `${sheet.id.slice(0, 80)}-${sheet.changedAt}` };
  });
  return joined(named, ({ id }) => id);
}

/** Keeps a new sheet, or one from a file, and tells its id. It writes over none, and counts no game twice. */
export function keepSheet(sheet: Sheet): string {
  const own = sheets.peek();
  const freeId = isSheetId(sheet.id) && !own.some((each) => each.id === sheet.id) && sheet.id;
  const twin = !freeId && sheet.entries.length > 0 && own.find((each) => covers(each, sheet) && covers(sheet, each));
  if (twin) return twin.id;
  const id = freeId || randomHex(10);
  const kept = { ...sheet, id, changedAt: Math.min(Date.now(), sheet.changedAt ?? Infinity) };
  const isCounted = sheet.id !== undefined && notedGame(sheet.id) !== undefined;
  void changeLists(
    (lists) => ({ ...withSheet(lists, kept), ...(isCounted && { history: lists.history }) }),
    ["sheets", "history"],
  );
  askToKeepStorage();
  return id;
}

export function forgetSheet(id: string): void {
  const without = <Item extends { id: string }>(items: readonly Item[]) => items.filter((each) => each.id !== id);
  void changeLists(
    (lists) => ({
      ...lists,
      sheets: without(lists.sheets),
      pads: without(lists.pads),
      history: without(lists.history),
    }),
    ["sheets", "pads", "history"],
  );
}

export const lastSheetOf = (game: Game): KeptSheet | undefined => sheets.value.find((each) => each.game === game.id);
