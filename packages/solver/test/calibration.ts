import { range, sideSeats } from "@dice-night/engine";
import { seededRandom } from "@dice-night/engine/test-kit";
import { chancesUnder } from "../src/index.ts";
import { playOut } from "./kit.ts";

/**
 * Plays seeded games through the engine, with the bots moving one seat on each game, and looks at the chances after `looks`
 * random moves of each. For 10%, 20% and so on, it gives how many chances rounded to that, their mean, and the share won.
 */
export function calibration(game, rules, bots, { games, looks, playOuts }) {
  const random = seededRandom(1);
  const chancesAt = chancesUnder(game.id, rules, playOuts);
  const sides = sideSeats(game.setup(rules), bots.length);
  const bins = range(11).map((tenth) => ({ mark: tenth / 10, count: 0, given: 0, won: 0 }));
  for (const turn of range(games)) {
    const seated = bots.map((_bot, seat) => bots[(seat + turn) % bots.length]);
    const { steps, position } = playOut(game, rules, seated, random);
    const winners = sides.filter((seat) => position.winners.includes(seat));
    for (const _look of range(looks)) {
      for (const [side, chance] of chancesAt(steps[Math.floor(random() * steps.length)].before).entries()) {
        const bin = bins[Math.round(10 * chance)];
        bin.count++;
        bin.given += chance;
        bin.won += winners.includes(sides[side]) ? 1 / winners.length : 0;
      }
    }
  }
  return bins
    .slice(1, -1)
    .map(({ mark, count, given, won }) => ({ mark, count, given: given / count, won: won / count }));
}
