import {
  chosenOptions,
  deputyOf,
  type Game,
  type GameRecord,
  type Position,
  placesOf,
  type Seat,
  sideSeats,
  teamOf,
} from "@dice-night/engine";
import { computed } from "@preact/signals";
import * as v from "valibot";
import { askToKeepStorage, storedList } from "./stored.ts";

/** So many seats are 500 games of 30 players, and take about a million characters. */
const GAMES_KEPT = 1000;
const SEATS_KEPT = 15_000;

const numbers = v.array(v.number());

const resultShape = v.looseObject({
  scores: numbers,
  places: numbers,
  sides: v.number(),
  unit: v.picklist(["points", "throws", "milliseconds"]),
  /** In teams: each seat's partner. */
  partners: v.optional(numbers),
});

/** What is optional here, earlier releases did not keep. */
export const pastGameShape = v.looseObject({
  id: v.string(),
  game: v.string(),
  endedAt: v.number(),
  players: v.array(v.string()),
  winners: numbers,
  seats: v.fallback(numbers, []),
  result: v.optional(resultShape),
  /** The options that are off their defaults. */
  rules: v.optional(v.record(v.string(), v.unknown())),
  /** Per seat, a bot's level or null. */
  bots: v.optional(v.array(v.nullable(v.string()))),
  /** Per seat, an animal and a colour with a space between. */
  mascots: v.optional(v.array(v.string())),
  coached: v.optional(v.boolean()),
  /** The seats for which a stand-in or the clock moved. */
  helped: v.optional(numbers),
  /** By this device's seats; null where there was no choice to make. */
  accuracy: v.optional(v.record(v.string(), v.nullable(v.number()))),
  /** Per seat, the names to show where a ban has changed them since. */
  aliases: v.optional(v.array(v.string())),
  /** Those whose links were compared with this game. A `mark` tells their games apart. */
  challengers: v.optional(v.array(v.looseObject({ mark: v.string(), name: v.string(), score: v.number() }))),
});

export type PastGame = v.InferOutput<typeof pastGameShape>;

export const gameHistory = storedList("history", pastGameShape);

/** Only read: a page of an earlier release, which may still be open, cuts this list to 50. */
const earlierList = storedList("games", pastGameShape);

/** The latest games that fit, latest first. Of two with one id, the first stays. */
export function latestGames(games: readonly PastGame[]): PastGame[] {
  let seats = 0;
  return [...new Map([...games].reverse().map((past) => [past.id, past])).values()]
    .sort((a, b) => b.endedAt - a.endedAt || (a.id < b.id ? -1 : 1))
    .filter(({ players }, newer) => {
      seats += players.length;
      return newer < GAMES_KEPT && seats <= SEATS_KEPT;
    });
}

/** Compares two games by their ids, the earlier first. */
export type Order = (a: string, b: string) => number;

export function orderOf(games: readonly PastGame[]): Order {
  const endings = new Map(games.map(({ id, endedAt }) => [id, endedAt]));
  return (a, b) => (endings.get(a) ?? 0) - (endings.get(b) ?? 0) || Number(a > b) - Number(a < b);
}

/** As they are stored, latest first. */
export const notedGames = computed(() => latestGames([...gameHistory.current.value, ...earlierList.current.value]));

/** As they are shown. */
export const pastGames = computed(() =>
  notedGames.value.map((past) => ({ ...past, players: past.aliases ?? past.players })),
);

export const notedGame = (id: string) => notedGames.peek().find((past) => past.id === id);

export const noteGame = (past: PastGame) =>
  gameHistory.update((old) => latestGames([past, ...old, ...earlierList.current.peek()]));

/** All that a finished game's record tells. */
export function factsOf(game: Game, record: GameRecord, end: Position) {
  const setup = game.setup(record.rules);
  const partnerOf = (seat: Seat) => teamOf(setup, seat).find((mate) => mate !== seat) ?? seat;
  const helped = new Set(record.moves.flatMap((move) => (deputyOf(move) ? move.seat : [])));
  return {
    game: game.id,
    players: [...record.players],
    winners: [...end.winners],
    result: {
      scores: [...end.scores],
      places: placesOf(setup, end),
      sides: sideSeats(setup, end.scores.length).length,
      unit: setup.unit,
      ...(setup.teams.length > 0 && { partners: [...end.scores.keys()].map(partnerOf) }),
    },
    rules: chosenOptions(game, record.rules),
    ...(record.bots?.some(Boolean) && { bots: [...record.bots] }),
    ...(record.mascots && { mascots: record.mascots.map(({ animal, colour }) => `${animal} ${colour}`) }),
    ...(record.coached && { coached: true }),
    ...(helped.size > 0 && { helped: [...helped] }),
  } satisfies Partial<PastGame>;
}

/** Notes a finished game in which this device held `seats`. Noting it again changes nothing. */
export function rememberGame(id: string, game: Game, record: GameRecord, end: Position, seats: readonly Seat[]): void {
  if (notedGame(id)) return;
  noteGame({ id, endedAt: Date.now(), seats: [...seats], ...factsOf(game, record, end) });
  askToKeepStorage();
}

/** Adds to a game that has been noted. `ofAll` has a share for each seat of the game. */
export function rememberAccuracy(id: string, ofAll: readonly (number | null)[], facts?: Partial<PastGame>): void {
  const past = notedGame(id);
  const accuracy = Object.fromEntries(past?.seats.map((seat) => [seat, ofAll[seat] ?? null]) ?? []);
  if (past) noteGame({ ...past, ...facts, accuracy });
}
