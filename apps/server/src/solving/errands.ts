import { type GameRecord, gameById, isOver, type Replay, type Rules, readRecordFile, replay } from "@dice-night/engine";
import {
  highlightsOf,
  type Odds,
  type Review,
  review,
  type Solution,
  type SolutionPlan,
  solverOf,
} from "@dice-night/solver";

/** Names a solution in a form that can cross to another thread. */
export interface Need {
  readonly game: string;
  readonly rules: Rules;
  readonly seatCount: number;
}

export const planFor = ({ game, rules, seatCount }: Need): SolutionPlan =>
  solverOf(gameById(game)).solution(rules, seatCount);

interface Inputs {
  odds: { readonly game: string; readonly rules: Rules };
  solution: Need;
  /** As bytes, which cross to another thread far more cheaply than its moves would. */
  review: { readonly file: Uint8Array; readonly solution?: Solution };
  highlights: Inputs["review"];
}

export interface Results {
  odds: Odds;
  solution: Solution;
  /** The answer as text, which spares the main thread its megabytes of objects; or the large solution it lacks. */
  review: { readonly json: string; readonly isOver: boolean } | { readonly lacks: Need };
  highlights: Results["review"];
}

export type JobKind = keyof Inputs;

export interface Job<Kind extends JobKind = JobKind> {
  readonly kind: Kind;
  readonly input: Inputs[Kind];
}

/** What a worker posts back. A `Refusal` does not survive the crossing as one. */
export type Reply<Kind extends JobKind = JobKind> =
  { readonly result: Results[Kind] } | { readonly reason: string; readonly message: string };

const reviewing =
  (answer: (record: GameRecord, replayed: Replay, reviewed: Review) => object) =>
  ({ file, solution }: Inputs["review"]): Results["review"] => {
    const record = readRecordFile(file);
    const replayed = replay(record);
    const { game, position } = replayed;
    const need = { game: game.id, rules: position.rules, seatCount: position.scores.length };
    const plan = planFor(need);
    if (plan.large && !solution) return { lacks: need };
    const judge = solverOf(game).judge(need.rules, need.seatCount, solution ?? plan.run());
    return { json: JSON.stringify(answer(record, replayed, review(replayed, judge))), isOver: isOver(position) };
  };

const JOBS: { [Kind in JobKind]: (input: Inputs[Kind]) => Results[Kind] } = {
  odds: ({ game, rules }) => solverOf(gameById(game)).odds(rules).run(),
  solution: (need) => planFor(need).run(),
  review: reviewing((_record, _replayed, reviewed) => reviewed),
  highlights: reviewing(({ bots }, replayed, reviewed) => highlightsOf(replayed, reviewed, bots)),
};

export const runJob = <Kind extends JobKind>({ kind, input }: Job<Kind>): Results[Kind] => JOBS[kind](input);
