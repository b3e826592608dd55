import { gameById } from "@dice-night/engine";
import { solverOf } from "@dice-night/solver";
import { readRulesText } from "../solving/rules-text.ts";
import type { Report } from "./report.ts";

export function odds(gameId: string, rulesJson: string | undefined): Report {
  const game = gameById(gameId);
  const solver = solverOf(game);
  const json = solver.odds(readRulesText(game, rulesJson)).run();
  const lines = Object.entries(solver.figures).flatMap(([name, { label, isChance }]) => {
    const figure = json[name];
    if (figure === undefined) return [];
    const numbers = [figure].flat().map((number) => (isChance ? `${(100 * number).toFixed(2)}%` : number.toFixed(2)));
    return `  ${label}: ${numbers.join(", ")}`;
  });
  return { json, text: [`${game.name} under best play`, ...lines].join("\n") };
}
