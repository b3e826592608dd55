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
import { joined } from "./joined.ts";
import { storedList } from "./lists.ts";
import { askToKeepStorage } from "./settings.ts";

const numbers = v.array(v.number());

const resultShape = v.object({
  scores: numbers,
  places: numbers,
  sides: v.number(),
  unit: v.picklist(["points", "throws", "milliseconds"]),
  /** In teams: each seat's partner. */
  partners: v.optional(numbers),
});

/** What is optional here, earlier releases did not keep. */
export const pastGameShape = v.object({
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
  /** Its score was kept on the sheet of the same id. */
  realDice: v.optional(v.boolean()),
  /** The seats for which a stand-in or the clock moved, or that missed part of a sheet. */
  helped: v.optional(numbers),
  /** By this device's seats; null where there was no choice to make. */
  accuracy: v.optional(v.record(v.string(), v.nullable(v.number()))),
  /** Per seat, the names to show where a ban has changed them since. */
  aliases: v.optional(v.array(v.string())),
  /** Those whose links were compared with this game. A `mark` tells their games apart, and `link` is the fragment. */
  challengers: v.optional(
    v.array(v.object({ mark: v.string(), name: v.string(), score: v.number(), link: v.optional(v.string()) })),
  ),
});

export type PastGame = v.InferOutput<typeof pastGameShape>;

type Challengers = NonNullable<PastGame["challengers"]>;

const history = storedList("history");

export const latestFirst = (games: readonly PastGame[]): PastGame[] =>
  [...games].sort((a, b) => b.endedAt - a.endedAt || (a.id < b.id ? -1 : 1));

/** Compares two games by their ids, the earlier first. */
export type Order = (a: string, b: string) => number;

export function orderOf(games: readonly PastGame[]): Order {
  const endings = new Map(games.map(({ id, endedAt }) => [id, endedAt]));
  return (a, b) => (endings.get(a) ?? 0) - (endings.get(b) ?? 0) || Number(a > b) - Number(a < b);
}

/** As they are stored, latest first. */
export const notedGames = history.current;

/** As they are shown. */
export const pastGames = computed(() =>
  notedGames.value.map((past) => ({ ...past, players: past.aliases ?? past.players })),
);

export const notedGame = (id: string) => notedGames.peek().find((past) => past.id === id);

/** Adds to a game, if it has been noted. */
const amendGame = (id: string, change: (past: PastGame) => Partial<PastGame>): void =>
  history.update((all) => all.map((past) => (past.id === id ? { ...past, ...change(past) } : past)));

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
  const past = { id, endedAt: Date.now(), seats: [...seats], ...factsOf(game, record, end) };
  history.update((all) => latestFirst(joined([...all, past], (each) => each.id)));
  askToKeepStorage();
}

/** `ofAll` has a share for each seat of the game. */
export const rememberAccuracy = (id: string, ofAll: readonly (number | null)[], facts?: Partial<PastGame>): void =>
  amendGame(id, ({ seats }) => ({
    ...facts,
    accuracy: Object.fromEntries(seats.map((seat) => [seat, ofAll[seat] ?? null])),
  }));

/** Notes what the server now calls a game's players, beside the names that they played under. */
export function rememberAliases(id: string, names: readonly string[]): void {
  const past = notedGame(id);
  if (past?.players.length !== names.length) return;
  const aliases = past.players.map((name, seat) => (past.seats.includes(seat) ? name : (names[seat] ?? name)));
  const shown = past.aliases ?? past.players;
  if (aliases.some((alias, seat) => alias !== shown[seat])) amendGame(id, () => ({ aliases }));
}

/** Each of their games once, as it came first. A name replaces none, since a friend can send a link again with one. */
export const joinChallengers = (known: Challengers = [], more: Challengers = []): Challengers =>
  joined(
    [...known, ...more],
    ({ mark }) => mark,
    (first, later) => ({
      ...later,
      ...first,
      ...(!first.name && later.name && { name: later.name, link: later.link }),
    }),
  );

/** Someone who gave no name has an empty one. */
export function rememberChallengers(id: string, compared: Challengers): void {
  if (compared.length > 0)
    amendGame(id, ({ challengers }) => ({ challengers: joinChallengers(challengers, compared) }));
}
