import { gameById, type Rules, readRecordFile, replay } from "@dice-night/engine";
import type { ReviewAnswer } from "@dice-night/protocol";
import { type Odds, review, type Solution, type SolutionPlan, solverOf } from "@dice-night/solver";

/** Names a solution in a form that can cross to another thread. */
export interface Need {
  readonly gameId: string;
  readonly rules: Rules;
  readonly seatCount: number;
}

export const planFor = ({ gameId, rules, seatCount }: Need): SolutionPlan =>
  solverOf(gameById(gameId)).solution(rules, seatCount);

interface Inputs {
  odds: { readonly gameId: string; readonly rules: Rules };
  solution: Need;
  /** As bytes, which cross to another thread far more cheaply than its moves would. */
  review: { readonly file: Uint8Array; readonly solution?: Solution };
}

export interface Results {
  odds: Odds;
  solution: Solution;
  /** The answer as text, which spares the main thread its megabytes of objects; or the large solution it lacks. */
  review: { readonly json: string } | { readonly lacks: Need };
}

export type JobKind = keyof Inputs;

export interface Job<Kind extends JobKind = JobKind> {
  readonly kind: Kind;
  readonly input: Inputs[Kind];
}

/** What a worker posts back. A `Refusal` does not survive the crossing as one. */
export type Reply<Kind extends JobKind = JobKind> =
  { readonly result: Results[Kind] } | { readonly reason: string; readonly message: string };

const JOBS: { [Kind in JobKind]: (input: Inputs[Kind]) => Results[Kind] } = {
  odds: ({ gameId, rules }) => solverOf(gameById(gameId)).odds(rules).run(),
  solution: (need) => planFor(need).run(),
  review({ file, solution }) {
    const replayed = replay(readRecordFile(file));
    const { game, start } = replayed;
    const need = { gameId: game.id, rules: start.rules, seatCount: start.scores.length };
    const plan = planFor(need);
    if (plan.large && !solution) return { lacks: need };
    const judge = solverOf(game).judge(need.rules, need.seatCount, solution ?? plan.run());
    return { json: JSON.stringify(review(replayed, judge) satisfies ReviewAnswer) };
  },
};

export const runJob = <Kind extends JobKind>({ kind, input }: Job<Kind>): Results[Kind] => JOBS[kind](input);
