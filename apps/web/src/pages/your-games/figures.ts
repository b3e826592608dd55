import { type Rules, type Seat, sum } from "@dice-night/engine";
import { type Mascot, readMascot } from "@dice-night/protocol";
import { findInfo } from "../../games/infos.ts";
import type { GameInfo } from "../../games/kit/game-info.ts";
import { joined } from "../../storage/joined.ts";
import { knownRules } from "../../storage/known-rules.ts";
import type { PastGame } from "../../storage/past-games.ts";

/** A game as one person had it. */
export interface Outing {
  readonly past: PastGame;
  readonly seat: Seat;
}

/** Without a name, whoever held the device's seat. */
export const outingsOf = (games: readonly PastGame[], name: string | undefined): Outing[] =>
  games.flatMap((past) => {
    const seat = past.seats.find((each) => name === undefined || past.players[each] === name);
    return seat === undefined ? [] : { past, seat };
  });

export const hasWon = ({ past, seat }: Outing): boolean => past.players.length > 1 && past.winners.includes(seat);

export const accuracyIn = ({ past, seat }: Outing): number | undefined =>
  past.coached ? undefined : (past.accuracy?.[seat] ?? undefined);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

type Outcome = "won" | "lost" | "drawn";

const outcomeOf = (lead: number): Outcome => (lead === 0 ? "drawn" : lead > 0 ? "won" : "lost");

/** Without a result only the winners are known: two of them may have been partners, and the rest have no order. */
function outcomeAgainst({ past: { result, winners }, seat }: Outing, other: Seat): Outcome | undefined {
  if (!result) {
    if (winners.includes(seat) === winners.includes(other)) return undefined;
    return winners.includes(seat) ? "won" : "lost";
  }
  if (other === seat || result.partners?.[seat] === other) return undefined;
  return outcomeOf((result.places[other] ?? 0) - (result.places[seat] ?? 0));
}

export interface Rival extends Record<Outcome, number> {
  /** Empty for those who sent a link without one. */
  readonly name: string;
  /** A bot's level. */
  readonly level: string | undefined;
  readonly mascot: Mascot;
}

const meetings = ({ won, lost, drawn }: Rival) => won + lost + drawn;

/** One result against one rival. */
interface Meeting extends Omit<Rival, Outcome> {
  readonly outcome: Outcome;
}

function meetingsAtTable(outing: Outing, knownBots: ReadonlyMap<string | undefined, string>): Meeting[] {
  const { players, bots, mascots, rules } = outing.past;
  return players.flatMap((name, seat) => {
    const outcome = outcomeAgainst(outing, seat);
    // Entries without rules do not say who was a bot either.
    const level = rules ? (bots?.[seat] ?? undefined) : knownBots.get(name);
    const [animal, colour] = mascots?.[seat]?.split(" ") ?? [];
    return outcome ? { name, level, mascot: readMascot({ animal, colour }, seat), outcome } : [];
  });
}

/** On a seed the lowest score wins. A link carries no mascot. */
function meetingsByLink({ past: { result, challengers = [] }, seat }: Outing): Meeting[] {
  const own = result?.scores[seat];
  if (own === undefined) return [];
  return challengers.map(({ name, score }, index) => ({
    name,
    level: undefined,
    mascot: readMascot({}, index + 1),
    outcome: outcomeOf(score - own),
  }));
}

/** The most met first. Each looks as in their latest game at a table. */
export function rivalsIn(outings: readonly Outing[]): Rival[] {
  const knownBots = new Map(
    outings.flatMap(
      ({ past }) => past.bots?.flatMap((level, seat) => (level ? [[past.players[seat], level] as const] : [])) ?? [],
    ),
  );
  const all = [...outings.flatMap((outing) => meetingsAtTable(outing, knownBots)), ...outings.flatMap(meetingsByLink)];
  const rivals = new Map<string, Rival>();
  for (const { outcome, ...who } of all) {
    const key = `${who.level} ${who.name}`;
    const rival = rivals.get(key) ?? { ...who, won: 0, lost: 0, drawn: 0 };
    rival[outcome]++;
    rivals.set(key, rival);
  }
  return [...rivals.values()].sort((a, b) => meetings(b) - meetings(a));
}

export interface BestScore {
  readonly past: PastGame;
  readonly info: GameInfo;
  readonly rules: Rules;
  readonly score: number;
}

/** A race has its personal best, and a game to a target ends at much the same score whoever plays. */
function comparableScore({ past, seat }: Outing): BestScore | undefined {
  const info = findInfo(past.game);
  const score = past.result?.scores[seat];
  const isOwnWork = !past.coached && !past.helped?.includes(seat) && !past.result?.partners;
  const rules = past.rules && knownRules(past.game, past.rules)?.rules;
  if (!info || !rules || score === undefined || !isOwnWork) return undefined;
  const { unit, lowestWins } = info.game.setup(rules);
  return unit === "points" && lowestWins ? { past, info, rules, score } : undefined;
}

/** For each rule set, number of players and kind of dice, the last played first. Of equal scores the earliest stands. */
export const bestScoresIn = (outings: readonly Outing[]): BestScore[] =>
  joined(
    outings.flatMap((outing) => comparableScore(outing) ?? []),
    ({ past, rules }) => JSON.stringify([past.game, past.players.length, past.realDice, Object.entries(rules).sort()]),
    (later, earlier) => (earlier.score <= later.score ? earlier : later),
  );

/** Keeps the order. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return [...groups];
}
