import { type Game, itemAt, type Position, type RecordedStep, type Replay, sum } from "@dice-night/engine";
import { bestChoice, shortfall } from "./choices.ts";
import type { Judge, Unit } from "./solver.ts";

export interface Reckoning {
  readonly luck: number;
  readonly lost: number;
}

export interface ReviewedMove extends Reckoning {
  /** The key of the best intent, where the move gave something away. */
  readonly best?: string;
  /** The choice was one to play for the win, which points do not measure. */
  readonly forTheWin?: true;
}

export interface Review {
  readonly unit: Unit;
  readonly seats: Reckoning[];
  readonly moves: ReviewedMove[];
  readonly race: {
    readonly kind: "scores" | "forecast";
    readonly lowerIsBetter: boolean;
    /** Per seat, at the start and after each move. */
    readonly totals: number[][];
  };
}

function reviewMove(game: Game, judge: Judge, { before, move }: RecordedStep): ReviewedMove {
  const luck = move.dice ? judge.luck(before, move, move.dice) : 0;
  if (judge.isForTheWin?.(before)) return { luck, lost: 0, forTheWin: true };
  const appraisal = judge.appraise(before, move.seat);
  const played = game.key(move);
  const chosen = appraisal.choices.findIndex(({ intent }) => game.key(intent) === played);
  const best = bestChoice(appraisal);
  const lost = shortfall(itemAt(appraisal.choices, chosen).value, best.value);
  return lost > 0 ? { luck, lost, best: game.key(best.intent) } : { luck, lost };
}

/** Splits a game, finished or not, into what the dice did and what the choices gave away. */
export function review({ game, start, steps }: Replay, judge: Judge): Review {
  const moves = steps.map((step) => reviewMove(game, judge, step));
  const seats = start.scores.map((_score, seat) => {
    const own = moves.filter((_move, index) => itemAt(steps, index).move.seat === seat);
    return { luck: sum(own.map(({ luck }) => luck)), lost: sum(own.map(({ lost }) => lost)) };
  });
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
