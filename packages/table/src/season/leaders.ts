import type { SeasonRow } from "@dice-night/protocol";

export const byWins = (a: SeasonRow, b: SeasonRow): number => b.wins - a.wins || a.games - b.games;

/** Those with most wins, from fewest games. Nobody leads without a win. */
export function leadersOf<Row extends SeasonRow>(rows: readonly Row[]): Row[] {
  const [first] = [...rows].sort(byWins);
  return first?.wins ? rows.filter((row) => byWins(first, row) === 0) : [];
}
