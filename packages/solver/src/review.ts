import {
  deputyOf,
  type Game,
  itemAt,
  type Position,
  type RecordedMove,
  type RecordedStep,
  type Replay,
  sum,
} from "@dice-night/engine";
import type { OwnPlay, ReviewAnswer, ReviewedMove, ReviewedSeat } from "@dice-night/protocol";
import { bestChoice, shortfall } from "./choices.ts";
import type { Judge } from "./solver.ts";

/** Each costs a solve of its own. Real games have a few dozen, but a made-up record could hold a thread for long. */
const MOST_JUDGED_FOR_THE_WIN = 500;

/** The share of choices that were among the best. */
export const accuracyOf = ({ choices, bestChoices }: OwnPlay): number | undefined =>
  choices > 0 ? bestChoices / choices : undefined;

function reviewMove(game: Game, judge: Judge, { before, move }: RecordedStep, isJudged: boolean): ReviewedMove {
  const luck = move.dice ? judge.luck(before, move, move.dice) : 0;
  const forTheWin = judge.isForTheWin?.(before);
  const faultless: ReviewedMove = forTheWin ? { luck, lost: 0, forTheWin } : { luck, lost: 0 };
  if (!isJudged || game.intents(before, move.seat).length === 1) return faultless;

  const appraisal = judge.appraise(before, move.seat);
  const key = game.key(move);
  const chosen = appraisal.choices.findIndex(({ intent }) => game.key(intent) === key);
  const [played, best] = [itemAt(appraisal.choices, chosen), bestChoice(appraisal)];
  const lost = shortfall(played.value, best.value);
  if (lost === 0) return { ...faultless, choice: true };

  const mistake = { ...faultless, choice: true, best: game.key(best.intent) } as const;
  const values = { best: best.value, played: played.value };
  if (forTheWin) return { ...mistake, winChanceLost: lost, why: { kind: "winChance", ...values } };
  const why = judge.why(before, played.intent, best.intent) ?? { kind: "average", ...values, net: judge.isNet };
  return { ...mistake, lost, why };
}

const lossesOf = (moves: readonly ReviewedMove[]) => ({
  lost: sum(moves.map(({ lost }) => lost)),
  winChanceLost: sum(moves.map(({ winChanceLost = 0 }) => winChanceLost)),
});

function reviewSeat(all: readonly ReviewedMove[], own: readonly ReviewedMove[]): ReviewedSeat {
  const choices = own.filter(({ choice }) => choice);
  const bestChoices = choices.filter(({ best }) => best === undefined).length;
  return {
    luck: sum(all.map(({ luck }) => luck)),
    ...lossesOf(all),
    own: { ...lossesOf(own), choices: choices.length, bestChoices },
  };
}

/** Splits a game, finished or not, into what the dice did and what the choices gave away. */
export function review({ game, start, steps }: Replay, judge: Judge): ReviewAnswer {
  const atTheFinish = steps.filter(({ before }) => judge.isForTheWin?.(before));
  const unjudged = new Set(atTheFinish.slice(0, -MOST_JUDGED_FOR_THE_WIN));
  const moves = steps.map((step) => reviewMove(game, judge, step, !unjudged.has(step)));
  const movesWhere = (holds: (move: RecordedMove) => boolean) =>
    moves.filter((_move, index) => holds(itemAt(steps, index).move));
  const seats = start.scores.map((_score, seat) =>
    reviewSeat(
      movesWhere((move) => move.seat === seat),
      movesWhere((move) => move.seat === seat && !deputyOf(move)),
    ),
  );
  const totalsOf = (position: Position) => judge.forecast?.(position) ?? [...position.scores];
  return {
    unit: judge.unit,
    seats,
    moves,
    race: {
      kind: judge.forecast ? "forecast" : "scores",
      lowerIsBetter: game.setup(start.rules).lowestWins,
      totals: [start, ...steps.map(({ position }) => position)].map(totalsOf),
    },
  };
}
