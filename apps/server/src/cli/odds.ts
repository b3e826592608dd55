import { gameById } from "@dice-night/engine";
import { solverOf } from "@dice-night/solver";
import { readRulesText } from "../solving/rules-text.ts";
import type { Report } from "./report.ts";

/** Windows PowerShell takes the quotes out of JSON, so `option=value` does as well. */
function asJson(rules: readonly string[]): string {
  if (!rules.every((each) => /^\w+=\w+$/.test(each))) return rules.join(" ");
  const typed = (value: string): unknown => (/^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value);
  const pairs = rules.map((each) => each.split("=")).map(([option, value = ""]) => [option, typed(value)]);
  return JSON.stringify(Object.fromEntries(pairs));
}

export function odds(gameId: string, rules: readonly string[]): Report {
  const game = gameById(gameId);
  const solver = solverOf(game);
  const json = solver.odds(readRulesText(game, asJson(rules))).run();
  const lines = Object.entries(solver.figures).flatMap(([name, { label, isChance }]) => {
    const figure = json[name];
    if (figure === undefined) return [];
    const numbers = [figure].flat().map((number) => (isChance ? `${(100 * number).toFixed(2)}%` : number.toFixed(2)));
    return `  ${label}: ${numbers.join(", ")}`;
  });
  return { json, text: [`${game.name} under best play`, ...lines].join("\n") };
}
