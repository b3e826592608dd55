import { type GameRecord, gameById, itemAt, type Rules, replay } from "@dice-night/engine";
import type { GameReckoning } from "@dice-night/protocol";
import { highlightsOf } from "./awards.ts";
import { expertRecord } from "./expert-record.ts";
import { review } from "./review.ts";
import type { OnProgress, Solution, SolutionPlan } from "./solver.ts";
import { solverOf } from "./solvers.ts";
import { turningRoll } from "./turning-roll.ts";

// The solver's work as plain data, which can cross to a server's thread or a page's worker.

/** Names a solution. */
export interface Need {
  readonly game: string;
  readonly rules: Rules;
  readonly seatCount: number;
}

export const planFor = ({ game, rules, seatCount }: Need): SolutionPlan =>
  solverOf(gameById(game)).solution(rules, seatCount);

export const needOf = ({ game, rules, players }: GameRecord): Need => ({
  game,
  rules: gameById(game).readRules(rules),
  seatCount: players.length,
});

const judgeFor = ({ game, rules, seatCount }: Need, solution: Solution) =>
  solverOf(gameById(game)).judge(rules, seatCount, solution);

interface SolvedGame {
  readonly record: GameRecord;
  readonly solution: Solution;
}

const JOBS = {
  odds: ({ game, rules }: Omit<Need, "seatCount">) => solverOf(gameById(game)).odds(rules).run(),
  solution: (need: Need, onProgress?: OnProgress) => planFor(need).run(onProgress),
  expert: ({ seed, solution, ...need }: Need & { readonly seed: string; readonly solution: Solution }) =>
    expertRecord(gameById(need.game), need.rules, seed, judgeFor(need, solution)),
  review: ({ record, solution }: SolvedGame) => review(replay(record), judgeFor(needOf(record), solution)),
  highlights({ record, solution }: SolvedGame) {
    const replayed = replay(record);
    return highlightsOf(replayed, review(replayed, judgeFor(needOf(record), solution)), record.bots);
  },
  reckoning({ record, solution }: SolvedGame): GameReckoning {
    const replayed = replay(record);
    const { seats } = review(replayed, judgeFor(needOf(record), solution));
    const events = replayed.steps.flatMap((step) => step.events);
    const luck = seats.map((seat) => Math.round(100 * seat.luck) / 100);
    return { luck, feat: solverOf(replayed.game).feat(events, [...seats.keys()]) };
  },
  turningRoll: (record: GameRecord) => turningRoll(replay(record)),
  par({ record, solution }: SolvedGame) {
    const { game, position } = replay(record);
    return solverOf(game).par?.(position.rules, solution, itemAt(position.scores, 0));
  },
};

export type JobKind = keyof typeof JOBS;
type InputOf<Kind extends JobKind> = Parameters<(typeof JOBS)[Kind]>[0];
export type ResultOf<Kind extends JobKind> = ReturnType<(typeof JOBS)[Kind]>;

export interface Job<Kind extends JobKind = JobKind> {
  readonly kind: Kind;
  readonly input: InputOf<Kind>;
}

const jobs: { [Kind in JobKind]: (input: InputOf<Kind>, onProgress?: OnProgress) => ResultOf<Kind> } = JOBS;

export const runJob = <Kind extends JobKind>({ kind, input }: Job<Kind>, onProgress?: OnProgress): ResultOf<Kind> =>
  jobs[kind](input, onProgress);
