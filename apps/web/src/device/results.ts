import { chosenOptions, type Game, type GameRecord, itemAt, type Position, type Seat } from "@dice-night/engine";
import * as v from "valibot";
import { stored, tolerantList } from "./stored.ts";

const GAMES_KEPT = 50;
const RECENT_KEPT = 5;

const pastGameShape = v.object({
  id: v.string(),
  game: v.string(),
  endedAt: v.number(),
  players: v.array(v.string()),
  winners: v.array(v.number()),
  seats: v.fallback(v.array(v.number()), []),
});

const attemptShape = v.object({ id: v.string(), score: v.number() });

const bestShape = v.object({
  player: v.string(),
  ruleSet: v.string(),
  best: attemptShape,
  /** Latest first. */
  recent: v.array(attemptShape),
});

export type PastGame = v.InferOutput<typeof pastGameShape>;
export type PersonalBest = v.InferOutput<typeof bestShape>;

const games = stored<PastGame[]>("games", tolerantList(pastGameShape), []);
const bests = stored<PersonalBest[]>("bests", tolerantList(bestShape), []);

/** Latest first. */
export const pastGames = games.current;

/** Names only what differs from the defaults, so that a new option leaves old bests in place. */
const ruleSetOf = (game: Game, rules: GameRecord["rules"]): string =>
  `${game.id} ${JSON.stringify(Object.entries(chosenOptions(game, rules)).sort())}`;

/** Races are what people try to improve on. */
export const keepsBests = (game: Game, rules: GameRecord["rules"]): boolean => game.setup(rules).unit !== "points";

export const personalBest = (game: Game, rules: GameRecord["rules"], player: string): PersonalBest | undefined =>
  bests.current.value.find((best) => best.player === player && best.ruleSet === ruleSetOf(game, rules));

/** Whether a seat's side played every move without the coach, a stand-in or the turn clock. */
export function playedUnaided(game: Game, record: GameRecord, seat: Seat): boolean {
  const side = game.setup(record.rules).teams.find((team) => team.includes(seat)) ?? [seat];
  return !record.coached && !record.moves.some((move) => side.includes(move.seat) && move.by && move.by !== "bot");
}

function addAttempt(player: string, ruleSet: string, attempt: PersonalBest["best"]): void {
  bests.update((all) => {
    const old = all.find((each) => each.player === player && each.ruleSet === ruleSet);
    const best = old && old.best.score <= attempt.score ? old.best : attempt;
    const recent = [attempt, ...(old?.recent ?? []).filter(({ id }) => id !== attempt.id)].slice(0, RECENT_KEPT);
    return [{ player, ruleSet, best, recent }, ...all.filter((each) => each !== old)];
  });
}

/** Notes a finished game in which this device held `seats`. Noting it again changes nothing. */
export function rememberResult(id: string, game: Game, record: GameRecord, end: Position, seats: readonly Seat[]) {
  if (pastGames.peek().some((past) => past.id === id)) return;
  const past = {
    id,
    game: game.id,
    endedAt: Date.now(),
    players: [...record.players],
    winners: [...end.winners],
    seats: [...seats],
  };
  games.update((old) => [past, ...old.filter((each) => each.id !== id)].slice(0, GAMES_KEPT));
  if (!keepsBests(game, record.rules)) return;
  for (const seat of seats.filter((each) => playedUnaided(game, record, each))) {
    addAttempt(itemAt(record.players, seat), ruleSetOf(game, record.rules), { id, score: itemAt(end.scores, seat) });
  }
}
