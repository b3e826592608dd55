import { isPlainObject } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import { joinBests, keyOfBest } from "./bests.ts";
import { joinChallengers } from "./challengers.ts";
import { mergeDays } from "./daily.ts";
import { ENTROPIES_KEPT } from "./entropy.ts";
import type { Belongings, HeldTable } from "./games-file.ts";
import { joined } from "./joined.ts";
import { latestGames, orderOf, type PastGame } from "./past-games.ts";

/** Home asks the server about each. */
const MOST_TABLES = 32;

type NamedRules = Belongings["ruleSets"][number];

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

/** The device stays who it is at a table, unless only the other had a seat there. Either way it holds both tokens. */
function joinTables(own: HeldTable, other: HeldTable): HeldTable {
  const isNewSeat = own.seats.length === 0 && other.seats.length > 0 && !own.tokens.includes(other.tokens[0] ?? "");
  const [used, spare] = isNewSeat ? [other, own] : [own, other];
  return { ...used, tokens: distinct([...used.tokens, ...spare.tokens]) };
}

/** Merging again changes nothing. The other way round gives the same, but for whose seat is used and whose name stays. */
export function merge(own: Belongings, imported: Belongings): Belongings {
  const games = joined([...own.games, ...imported.games], ({ id }) => id, joinGames);
  const order = orderOf(games);
  // Of a day that was played on both devices, the first try is the one that counts.
  const firstTries = [...own.days, ...imported.days].sort((a, b) => order(a.gameId, b.gameId));
  return {
    games: latestGames(games),
    bests: joinBests([...own.bests, ...imported.bests], order),
    runs: distinct([...own.runs, ...imported.runs]),
    ruleSets: mergeRuleSets(own.ruleSets, imported.ruleSets),
    people: joined([...own.people, ...imported.people], ({ name }) => name),
    days: mergeDays(firstTries, []),
    entropy: joined([...own.entropy, ...imported.entropy], ({ value }) => value).slice(0, ENTROPIES_KEPT),
    tables: joined([...own.tables, ...imported.tables], ({ code }) => code, joinTables).slice(0, MOST_TABLES),
  };
}

const holds = ({ tables }: Belongings, code: string, token: string): boolean =>
  tables.some((table) => table.code === code && table.tokens.includes(token));

/** How much of each kind is new. */
export function gainsOf(before: Belongings, imported: Belongings, after: Belongings) {
  function gain(keysOf: (belongings: Belongings) => string[]): number {
    const known = new Set(keysOf(before));
    return keysOf(after).filter((key) => !known.has(key)).length;
  }
  return {
    games: gain(({ games }) => games.map(({ id }) => id)),
    challenges: gain(({ games }) =>
      games.flatMap(({ id, challengers = [] }) => challengers.map(({ mark }) => id + mark)),
    ),
    bests: gain(({ bests }) => bests.map((each) => keyOfBest(each) + each.best.id)),
    ruleSets: gain(({ ruleSets }) => ruleSets.map(({ game, name }) => `${game} ${name}`)),
    days: gain(({ days }) => days.map(({ gameId }) => gameId)),
    tables: imported.tables.filter(
      ({ code, tokens: [used = ""] }) => holds(after, code, used) && !holds(before, code, used),
    ).length,
  };
}
