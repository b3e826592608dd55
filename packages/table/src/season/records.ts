import { gameById, itemAt, type Seat } from "@dice-night/engine";
import type { SeasonRecord } from "@dice-night/protocol";
import type { PlayerId } from "../data/identity.ts";
import type { Played } from "./played.ts";

/** A player's figure after a game, from the one before it. Nothing where the game does not count for them. */
type Measure = (game: Played, seat: Seat, before: number) => number | undefined;

/** A record has to be beaten, so it stays with whoever reached it first. */
function recordBy(kind: SeasonRecord["kind"], games: readonly Played[], measure: Measure, least: number) {
  const figures = new Map<PlayerId, number>();
  let best: { players: PlayerId[]; value: number; game: Played } | undefined;
  for (const game of games) {
    for (const [player, seat] of game.seats) {
      const value = measure(game, seat, figures.get(player) ?? 0);
      if (value === undefined) continue;
      figures.set(player, value);
      if (value > (best?.value ?? least - 1)) best = { players: [player], value, game };
      else if (value === best?.value && game === best.game) best.players.push(player);
    }
  }
  if (!best) return [];
  const { players, value, game } = best;
  return [{ kind, players, value, gameId: game.id, endedAt: new Date(game.endedAt).toISOString() }];
}

/** Scores compare only under one set of rules. */
function bestScoreIn(games: readonly Played[]): SeasonRecord[] {
  const byRules = new Map<string, Played[]>();
  for (const game of games) {
    const key = JSON.stringify(game.rules);
    if (!byRules.get(key)?.push(game)) byRules.set(key, [game]);
  }
  const usual = [...byRules.values()].reduce((most, others) => (others.length > most.length ? others : most));
  const { game: id, rules } = itemAt(usual, 0);
  const game = gameById(id);
  const { unit, lowestWins } = game.setup(game.readRules(rules));
  const sign = lowestWins ? -1 : 1;
  const merit: Measure = ({ scores }, seat) => sign * itemAt(scores, seat);
  return recordBy("bestScore", usual, merit, -Infinity).map((best) => ({ ...best, value: Math.abs(best.value), unit }));
}

const streak: Measure = ({ winners }, seat, before) =>
  winners.includes(seat) ? before + 1 : winners.length > 0 ? 0 : undefined;

const upsets: Measure = (game, seat, before) =>
  game.winners.includes(seat) && game.unluckiest.includes(seat) ? before + 1 : undefined;

const featOf = ({ reckoning }: Played, kind: SeasonRecord["kind"], seat: Seat) =>
  reckoning?.feat?.kind === kind ? reckoning.feat.figures[seat] : undefined;

const biggestTurn: Measure = (game, seat) => featOf(game, "biggestTurn", seat);

const boxesShut: Measure = (game, seat, before) => before + (featOf(game, "boxesShut", seat) ?? 0);

/** Of some results of one game, in their order. */
export const recordsIn = (games: readonly Played[]): SeasonRecord[] => [
  ...bestScoreIn(games),
  ...recordBy("biggestTurn", games, biggestTurn, 1),
  ...recordBy("boxesShut", games, boxesShut, 1),
  ...recordBy("streak", games, streak, 2),
  ...recordBy("upsets", games, upsets, 1),
];
