import { itemAt, type Position, type ScoreUnit } from "@dice-night/engine";
import type { Score } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { GameInfo } from "./game-info.ts";
import type { Players } from "./game-ui.ts";
import { namedSides } from "./sides.ts";

const TIME_DIGITS = [1, 2, 3];

/** The fewest digits at which scores that differ also look different. */
export const decidingDigits = (scores: readonly number[], unit: ScoreUnit): number | undefined =>
  TIME_DIGITS.find(
    (digits) => new Set(scores.map((score) => text.format.score(score, unit, digits))).size === new Set(scores).size,
  );

/** With the digits that keep it from reading as nothing. */
export const scoreToTell = (value: number, unit: ScoreUnit): Score => ({
  value,
  unit,
  digits: decidingDigits([0, value], unit),
});

export function outcomeOf({ game }: GameInfo, { rules, scores, winners }: Position, players: Players): string {
  const setup = game.setup(rules);
  if (players.length === 1) return text.result.alone(itemAt(players, 0), scoreToTell(itemAt(scores, 0), setup.unit));
  const sides = namedSides(setup, players);
  const [winner, ...sharers] = sides.filter(({ seat }) => winners.includes(seat));
  if (!winner) return "";
  if (sharers.length > 0) return text.result.shared([winner, ...sharers]);
  const leadOver = (seat: number) => (itemAt(scores, winner.seat) - itemAt(scores, seat)) * (setup.lowestWins ? -1 : 1);
  const margin = Math.min(...sides.filter((side) => side !== winner).map(({ seat }) => leadOver(seat)));
  // Five 1s win from behind, and of equal totals the first.
  return margin > 0 ? text.result.winsBy(winner, scoreToTell(margin, setup.unit)) : text.result.wins(winner);
}
