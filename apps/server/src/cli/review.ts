import { type GameRecord, isOver, itemAt, printable, replay } from "@dice-night/engine";
import { type Reckoning, review as reviewReplay, type Solution, solverOf } from "@dice-night/solver";
import { LRUCache } from "lru-cache";
import type { Report } from "./report.ts";

/** One command may review many files of a few rule sets. */
const solutions = new LRUCache<string, Solution>({ max: 16 });

const amount = (number: number): string => Math.abs(number).toLocaleString("en", { maximumFractionDigits: 1 });

function verdict({ luck, lost }: Reckoning, unit: string): string {
  const dice = `The dice ${luck < 0 ? "cost" : "gave"} them ${amount(luck)} ${unit}.`;
  return `${dice} Their choices cost them ${lost > 0 ? amount(lost) : "nothing"}.`;
}

export function review(record: GameRecord): Report {
  const replayed = replay(record);
  const { game, position } = replayed;
  const solver = solverOf(game);
  const seatCount = record.players.length;
  const plan = solver.solution(position.rules, seatCount);
  const solution = solutions.get(plan.key) ?? plan.run();
  solutions.set(plan.key, solution);
  const { seats, unit } = reviewReplay(replayed, solver.judge(position.rules, seatCount, solution));
  return {
    json: { seats },
    text: [
      `${game.name}, ${record.moves.length} moves${isOver(position) ? "" : ", not finished"}.`,
      ...record.players.map((name, seat) => `  ${printable(name)}: ${verdict(itemAt(seats, seat), unit)}`),
    ].join("\n"),
  };
}
