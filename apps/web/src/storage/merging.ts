import { isPlainObject } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import { joinBests, keyOfBest } from "./bests.ts";
import { oneForEachDate } from "./daily.ts";
import { joined } from "./joined.ts";
import type { Lists } from "./lists.ts";
import type { TableToken } from "./open-tables.ts";
import { joinChallengers, latestFirst, orderOf, type PastGame } from "./past-games.ts";
import type { NamedRules } from "./rule-sets.ts";
import { historyWith, joinSheets } from "./sheets.ts";

const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** Two devices that sat in one game make it a game on a shared device. */
function joinGames(own: PastGame, other: PastGame): PastGame {
  const both = { ...other, ...own };
  return {
    ...both,
    endedAt: Math.min(own.endedAt, other.endedAt),
    seats: distinct([...own.seats, ...other.seats.filter((seat) => seat in own.players)]).sort((a, b) => a - b),
    ...(both.accuracy && { accuracy: { ...other.accuracy, ...own.accuracy } }),
    ...(both.challengers && { challengers: joinChallengers(own.challengers, other.challengers) }),
  };
}

const contentOf = ({ game, rules }: NamedRules): string =>
  JSON.stringify([game, isPlainObject(rules) ? Object.entries(rules).sort() : rules]);

/** Rules that are here already are doubles under any name. Other rules under a taken name get a number. */
function mergeRuleSets(own: readonly NamedRules[], imported: readonly NamedRules[]): NamedRules[] {
  const known = new Set(own.map(contentOf));
  const all = new Map(own.map((set) => [`${set.game} ${set.name}`, set]));
  for (const set of imported.filter((each) => !known.has(contentOf(each)))) {
    let { name } = set;
    for (let number = 2; all.has(`${set.game} ${name}`); number++) {
      name = `${[...set.name].slice(0, LIMITS.nameLength - ` ${number}`.length).join("")} ${number}`;
    }
    all.set(`${set.game} ${name}`, { ...set, name });
  }
  return [...all.values()];
}

const keyOfToken = ({ code, token }: TableToken): string => `${code} ${token}`;

/** The device stays who it is at a table, unless only the other had a seat there. Either way it holds both tokens. */
function mergeTables(own: Lists, other: Lists): Pick<Lists, "tables" | "tableTokens"> {
  const known = new Set(own.tableTokens.map(keyOfToken));
  function isTakenOver(code: string): boolean {
    const [mine, theirs] = [own, other].map(({ tables }) => tables.find((table) => table.code === code));
    const isNew = !other.tableTokens.some((each) => each.code === code && each.inUse && known.has(keyOfToken(each)));
    return !mine || (mine.seats.length === 0 && Boolean(theirs?.seats.length) && isNew);
  }
  const isOthers = (code: string) => other.tableTokens.some((each) => each.code === code) && isTakenOver(code);
  const tokens = [
    ...own.tableTokens.map((each) => ({ ...each, inUse: each.inUse && !isOthers(each.code) })),
    ...other.tableTokens.map((each) => ({ ...each, inUse: each.inUse && isOthers(each.code) })),
  ];
  return {
    tables: joined(
      [...own.tables, ...other.tables],
      ({ code }) => code,
      (mine, theirs) => (isTakenOver(mine.code) ? theirs : mine),
    ),
    tableTokens: joined(tokens, keyOfToken, (kept, again) => (again.inUse ? again : kept)),
  };
}

/** Merging again changes nothing. The other way round gives the same, but for whose seat is used and whose name stays. */
export function merge(own: Lists, other: Lists): Lists {
  const sheets = joinSheets([...own.sheets, ...other.sheets]);
  const both = latestFirst(joined([...own.history, ...other.history], ({ id }) => id, joinGames));
  // A sheet's result is that of its later version.
  const history = sheets.filter((sheet) => both.some(({ id }) => id === sheet.id)).reduce(historyWith, both);
  const order = orderOf(history);
  return {
    history,
    sheets,
    pads: own.pads,
    copies: own.copies,
    bests: joinBests([...own.bests, ...other.bests], order),
    runs: distinct([...own.runs, ...other.runs]),
    people: joined([...own.people, ...other.people], ({ name }) => name),
    ruleSets: mergeRuleSets(own.ruleSets, other.ruleSets),
    // Of a day that was played on both devices, the first try is the one that counts.
    days: oneForEachDate([...own.days, ...other.days].sort((a, b) => order(a.gameId, b.gameId))),
    begunDays: joined([...own.begunDays, ...other.begunDays], ({ date }) => date),
    entropy: joined([...own.entropy, ...other.entropy], ({ value }) => value),
    ...mergeTables(own, other),
  };
}

/** How much of each kind is new. */
export function gainsOf(before: Lists, after: Lists) {
  function gained(keysOf: (lists: Lists) => string[]): string[] {
    const known = new Set(keysOf(before));
    return keysOf(after).filter((key) => !known.has(key));
  }
  const newTokens = gained(({ tableTokens }) => tableTokens.map(keyOfToken));
  return {
    games: gained(({ history }) => history.map(({ id }) => id)).length,
    sheets: gained(({ sheets }) => sheets.map(({ id, changedAt }) => `${id} ${changedAt}`)).length,
    challenges: gained(({ history }) =>
      history.flatMap(({ id, challengers = [] }) => challengers.map(({ mark }) => id + mark)),
    ).length,
    bests: gained(({ bests }) => bests.map((each) => keyOfBest(each) + each.best.id)).length,
    ruleSets: gained(({ ruleSets }) => ruleSets.map(({ game, name }) => `${game} ${name}`)).length,
    days: gained(({ days }) => days.map(({ gameId }) => gameId)).length,
    tables: distinct(newTokens.map((key) => key.split(" ")[0])).length,
  };
}
