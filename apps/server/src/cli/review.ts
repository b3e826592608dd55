import { isOver, itemAt, printable, readRecord, replay } from "@dice-night/engine";
import type { ReviewedSeat } from "@dice-night/protocol";
import { needOf, planFor, runJob, type Solution, type Unit } from "@dice-night/solver";
import { LRUCache } from "lru-cache";
import { counted, type Report } from "./report.ts";

/** One command may review many files of a few rule sets. */
const solutions = new LRUCache<string, Solution>({ max: 16 });

function amount(number: number, unit: Unit): string {
  const figure = Math.abs(number).toLocaleString("en", { maximumFractionDigits: 1 });
  if (figure === "0") return number === 0 ? "nothing" : "next to nothing";
  return `${figure} ${figure === "1" ? unit.slice(0, -1) : unit}`;
}

/** In percentage points, since a sum of chances can pass 100%. */
function chanceText(chance: number): string {
  const points = (100 * chance).toLocaleString("en", { maximumFractionDigits: 1 });
  return points === "0" ? "next to no chance to win" : `${points} percentage points of their chance to win`;
}

function verdict({ luck, lost, winChanceLost, own }: ReviewedSeat, unit: Unit): string {
  const sentences = [
    `The dice ${luck > 0 ? "gave" : "cost"} them ${amount(luck, unit)}.`,
    `Their choices cost them ${amount(own.lost, unit)}${own.winChanceLost > 0 ? " before the finish" : ""}.`,
  ];
  if (own.winChanceLost > 0) sentences.push(`At the finish they gave away ${chanceText(own.winChanceLost)}.`);
  if (own.choices > 0) sentences.push(`Best choices: ${own.bestChoices} of ${own.choices}.`);
  if (lost > own.lost || winChanceLost > own.winChanceLost) {
    sentences.push("Moves that the turn clock or a stand-in made for them are left out.");
  }
  return sentences.join(" ");
}

export function review(input: unknown): Report {
  const record = readRecord(input);
  const { game, position } = replay(record);
  const plan = planFor(needOf(record));
  const solution = solutions.get(plan.key) ?? plan.run();
  solutions.set(plan.key, solution);
  const { seats, unit } = runJob({ kind: "review", input: { record, solution } });
  return {
    json: { seats: seats.map(({ luck, lost, winChanceLost }) => ({ luck, lost, winChanceLost })) },
    text: [
      `${game.name}, ${counted(record.moves.length, "move")}${isOver(position) ? "" : ", not finished"}.`,
      ...record.players.map((name, seat) => `  ${printable(name)}: ${verdict(itemAt(seats, seat), unit)}`),
    ].join("\n"),
  };
}
