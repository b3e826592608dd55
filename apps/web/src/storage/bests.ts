import {
  chosenOptions,
  deputyOf,
  type Game,
  type GameRecord,
  gameById,
  itemAt,
  type Position,
  type Rules,
  type Seat,
  teamOf,
} from "@dice-night/engine";
import { computed } from "@preact/signals";
import * as v from "valibot";
import { joined } from "./joined.ts";
import { storedList } from "./lists.ts";
import { personCalled } from "./owner.ts";
import { notedGames, type Order, orderOf } from "./past-games.ts";

const RECENT_KEPT = 5;

const attemptShape = v.object({ id: v.string(), score: v.number() });

export const bestShape = v.object({
  player: v.string(),
  ruleSet: v.string(),
  best: attemptShape,
  /** Latest first. */
  recent: v.array(attemptShape),
});

export type PersonalBest = v.InferOutput<typeof bestShape>;

const storedBests = storedList("bests");

/** So that a deleted best does not come back with the next look at its game. */
const countedRuns = storedList("runs");

export const keyOfBest = ({ player, ruleSet }: PersonalBest): string => JSON.stringify([player, ruleSet]);

/** One for each player and rule set. Of equal results the earlier stands. */
export const joinBests = (bests: readonly PersonalBest[], order: Order): PersonalBest[] =>
  joined(bests, keyOfBest, (kept, other) => {
    const isBeaten = (other.best.score - kept.best.score || order(other.best.id, kept.best.id)) < 0;
    const attempts = joined([...kept.recent, ...other.recent], ({ id }) => id);
    const recent = attempts.length > kept.recent.length ? attempts.sort((a, b) => order(b.id, a.id)) : attempts;
    return { ...kept, best: isBeaten ? other.best : kept.best, recent: recent.slice(0, RECENT_KEPT) };
  });

const underPerson = (best: PersonalBest): PersonalBest => ({ ...best, player: personCalled(best.player) });

/** One for each person and rule set, latest first. */
export const personalBests = computed(() =>
  joinBests(storedBests.current.value.map(underPerson), orderOf(notedGames.value)),
);

/** Names only what differs from the defaults, so that a new option leaves old bests in place. */
export const ruleSetOf = (game: Game, rules: Rules): string =>
  `${game.id} ${JSON.stringify(Object.entries(chosenOptions(game, rules)).sort())}`;

/** Undefined for rules that only a newer page knows. */
export function rulesOfBest({ ruleSet }: PersonalBest): { game: Game; rules: Rules } | undefined {
  const gap = ruleSet.indexOf(" ");
  try {
    const game = gameById(ruleSet.slice(0, gap));
    return { game, rules: game.readRules(Object.fromEntries(JSON.parse(ruleSet.slice(gap)))) };
  } catch {
    return undefined;
  }
}

export function bestsUnder(game: Game, rules: Rules): PersonalBest[] {
  const ruleSet = ruleSetOf(game, rules);
  return personalBests.value.filter((best) => best.ruleSet === ruleSet);
}

export const personalBest = (game: Game, rules: Rules, player: string): PersonalBest | undefined =>
  bestsUnder(game, rules).find((best) => best.player === personCalled(player));

export function forgetBest(best: PersonalBest): void {
  const theirs = storedBests.current.peek().filter((each) => keyOfBest(underPerson(each)) === keyOfBest(best));
  storedBests.update((all) => all.filter((each) => !theirs.map(keyOfBest).includes(keyOfBest(each))));
}

/** Races are what people try to improve on. */
export const keepsBests = (game: Game, rules: Rules): boolean => game.setup(rules).unit !== "points";

/** Why a seat's run is not its side's own work, if it is not. */
export function flawOfRun(game: Game, record: GameRecord, seat: Seat): "aided" | "paused" | undefined {
  const side = teamOf(game.setup(record.rules), seat);
  if (record.coached || record.moves.some((move) => side.includes(move.seat) && deputyOf(move))) {
    return "aided";
  }
  return record.pausedRuns?.includes(seat) ? "paused" : undefined;
}

/** Counts a seat's run once, as soon as its score stands: the others may take long, and the player may leave. */
export function countRun(id: string, game: Game, record: GameRecord, position: Position, seat: Seat): void {
  const run = `${id} ${seat}`;
  const score = keepsBests(game, record.rules) ? game.settledScore?.(position, seat) : undefined;
  if (score === undefined || flawOfRun(game, record, seat) || countedRuns.current.peek().includes(run)) return;
  countedRuns.update((runs) => [...new Set([run, ...runs])]);
  const [player, ruleSet, attempt] = [itemAt(record.players, seat), ruleSetOf(game, record.rules), { id, score }];
  storedBests.update((all) => {
    const old = all.find((each) => each.player === player && each.ruleSet === ruleSet);
    const best = old && old.best.score <= score ? old.best : attempt;
    const recent = [attempt, ...(old?.recent ?? []).filter((each) => each.id !== id)].slice(0, RECENT_KEPT);
    return [{ player, ruleSet, best, recent }, ...all.filter((each) => each !== old)];
  });
}
