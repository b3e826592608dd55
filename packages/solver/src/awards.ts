import { ascending, type Dice, type GameEvent, isOver, itemAt, type Replay, type Seat, sum } from "@dice-night/engine";
import type { Award, Highlights, ReviewAnswer } from "@dice-night/protocol";
import { TIE } from "./choices.ts";
import { accuracyOf } from "./review.ts";
import { solverOf } from "./solvers.ts";

type Bots = readonly (string | null)[];

const MOST_AWARDS = 3;
const MOST_SHARERS = 3;
const FEWEST_CHOICES = 5;

/** Whoever has nobody to be sharper than must be at least this accurate. */
const SHARP = 0.8;

/** Less would be shown as nothing. */
const LEAST_LUCK = 0.5;

/** A comeback is from at least this share of the mean final score. */
const SIZEABLE_DEFICIT = 0.2;

/** The seats with the highest figure, unless that is below `least` or too many share it. */
function holders(figures: readonly number[], least: number): { seats: Seat[]; figure: number } | undefined {
  const figure = Math.max(...figures);
  const seats = [...figures.keys()].filter((seat) => itemAt(figures, seat) >= figure - TIE);
  return figure > 0 && figure >= least && seats.length <= MOST_SHARERS ? { seats, figure } : undefined;
}

/** Each seat's highest figure among the moves that it made, or 0. */
function mostInOneMove({ start, steps }: Replay, figures: readonly number[]): number[] {
  const most = start.scores.map(() => 0);
  for (const [index, { move }] of steps.entries()) {
    most[move.seat] = Math.max(itemAt(most, move.seat), itemAt(figures, index));
  }
  return most;
}

function sharpest({ seats }: ReviewAnswer, bots: Bots): Award | undefined {
  const contenders = seats.filter(({ own }, seat) => !bots[seat] && own.choices >= FEWEST_CHOICES);
  const accuracies = seats.map((seat) => (contenders.includes(seat) ? (accuracyOf(seat.own) ?? 0) : 0));
  const top = holders(accuracies, contenders.length > 1 ? 0 : SHARP);
  return top && { kind: "sharpest", seats: top.seats, accuracy: top.figure };
}

function byLuck(kind: "luckiest" | "unluckiest", { seats }: ReviewAnswer): Award | undefined {
  const amounts = seats.map(({ luck }) => (kind === "luckiest" ? luck : -luck));
  const top = holders(amounts, LEAST_LUCK);
  return top && { kind, seats: top.seats, amount: top.figure };
}

function bust(replay: Replay, pointsBust: (event: GameEvent) => number): Award | undefined {
  const losses = replay.steps.map(({ events }) => sum(events.map(pointsBust)));
  const top = holders(mostInOneMove(replay, losses), 0);
  return top && { kind: "bust", seats: top.seats, points: top.figure };
}

function robbed(replay: Replay, { moves }: ReviewAnswer): Award | undefined {
  const costs = moves.map(({ luck }) => -luck);
  const top = holders(mostInOneMove(replay, costs), LEAST_LUCK);
  if (!top) return undefined;
  const worst = replay.steps.filter((_step, index) => itemAt(costs, index) >= top.figure - TIE).map(({ move }) => move);
  const faces = (dice: Dice = []) => [...dice].sort(ascending).join();
  // The award shows one roll, so that must be true of all whom it names.
  const dice = worst.find((shown) =>
    top.seats.every((seat) => worst.some((move) => move.seat === seat && faces(move.dice) === faces(shown.dice))),
  )?.dice;
  return dice && { kind: "robbed", seats: top.seats, dice, amount: top.figure };
}

function comeback({ game, steps, position: { rules, scores, winners } }: Replay): Award | undefined {
  const { lowestWins } = game.setup(rules);
  const deficit = (totals: readonly number[], seat: Seat) =>
    Math.abs(itemAt(totals, seat) - (lowestWins ? Math.min(...totals) : Math.max(...totals)));
  const deficits = scores.map((_score, seat) =>
    winners.includes(seat)
      ? steps.reduce((most, { position }) => Math.max(most, deficit(position.scores, seat)), 0)
      : 0,
  );
  const top = holders(deficits, (SIZEABLE_DEFICIT * sum(scores)) / scores.length);
  return top && { kind: "comeback", seats: top.seats, behind: top.figure };
}

/** The first few, where those that go to someone who has none yet come first. */
function spread(candidates: readonly Award[]): Award[] {
  const fresh: Award[] = [];
  for (const award of candidates) {
    if (!fresh.some(({ seats }) => seats.some((seat) => award.seats.includes(seat)))) fresh.push(award);
  }
  return [...new Set([...fresh, ...candidates])].slice(0, MOST_AWARDS);
}

/** What a result screen shows of a review. `bots` is the record's. An unfinished game has no awards. */
export function highlightsOf(replay: Replay, review: ReviewAnswer, bots: Bots = []): Highlights {
  const { unit, seats } = review;
  const accuracy = seats.map(({ own }) => accuracyOf(own) ?? null);
  if (!isOver(replay.position)) return { unit, accuracy, awards: [] };
  const { pointsBust } = solverOf(replay.game);
  const luckiest = byLuck("luckiest", review);
  // Someone alone holds every extreme, and every game has a worst roll.
  const isLuckyAlone = luckiest && seats.length === 1;
  const candidates = [
    comeback(replay),
    sharpest(review, bots),
    luckiest,
    pointsBust ? bust(replay, pointsBust) : isLuckyAlone ? undefined : robbed(replay, review),
    byLuck("unluckiest", review),
  ];
  return { unit, accuracy, awards: spread(candidates.filter((award) => award !== undefined)) };
}
