import { countedRuns, storedBests } from "./bests.ts";
import { days } from "./daily.ts";
import { sentEntropy } from "./entropy.ts";
import type { Belongings } from "./games-file.ts";
import { deviceToken } from "./identity.ts";
import { importedTokens, openTables, storedTables, type TableToken, tokenAt } from "./open-tables.ts";
import { gameHistory, notedGames } from "./past-games.ts";
import { people } from "./people.ts";
import { storedRuleSets } from "./rule-sets.ts";
import type { Undo } from "./stored.ts";

const importedAt = (code: string): string[] =>
  importedTokens.current.peek().flatMap((each) => (each.code === code ? each.token : []));

/** Every token that may hold a seat of this device's at a table, the one in use first. */
export const tokensAt = (code: string): string[] => [...new Set([tokenAt(code), ...importedAt(code), deviceToken()])];

export const playWith = (code: string, token: string): void =>
  importedTokens.update((all) =>
    all.map((each) => (each.code === code ? { ...each, inUse: each.token === token } : each)),
  );

export const belongings = (): Belongings => ({
  games: notedGames.peek(),
  bests: storedBests.current.peek(),
  runs: countedRuns.current.peek(),
  ruleSets: storedRuleSets.current.peek(),
  people: people.current.peek(),
  days: days.current.peek(),
  entropy: sentEntropy.current.peek(),
  tables: openTables.peek().map((table) => ({ ...table, tokens: tokensAt(table.code) })),
});

function tokensFor(tables: Belongings["tables"]): TableToken[] {
  const own = deviceToken();
  const listed = tables.flatMap(({ code, tokens }) => tokens.map((token, at) => ({ code, token, inUse: at === 0 })));
  const isListed = ({ code }: TableToken) => tables.some((table) => table.code === code);
  const others = importedTokens.current.peek().flatMap((old) => {
    if (listed.some(({ code, token }) => code === old.code && token === old.token)) return [];
    return isListed(old) ? { ...old, inUse: false } : old;
  });
  return [...listed.filter(({ token }) => token !== own), ...others];
}

/** Stores all of them and tells how to take that back, or stores none. */
export function storeBelongings(all: Belongings): Undo | undefined {
  const writes = [
    () => gameHistory.tryStoring(all.games),
    () => storedBests.tryStoring(all.bests),
    () => countedRuns.tryStoring(all.runs),
    () => storedRuleSets.tryStoring(all.ruleSets),
    () => people.tryStoring(all.people),
    () => days.tryStoring(all.days),
    () => sentEntropy.tryStoring(all.entropy),
    () => importedTokens.tryStoring(tokensFor(all.tables)),
    () => storedTables.tryStoring(all.tables.map(({ tokens: _, ...table }) => table)),
  ];
  const done: Undo[] = [];
  const undoAll = () => {
    for (const undo of done) undo();
  };
  for (const write of writes) {
    const undo = write();
    if (!undo) return void undoAll();
    // Last first, so that each old value finds the room that it had.
    done.unshift(undo);
  }
  return undoAll;
}
