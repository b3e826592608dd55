import { sum } from "@dice-night/engine";
import type { ReviewAnswer } from "@dice-night/protocol";
import { NOTICEABLE } from "../../text/formats.ts";
import type { Cost, Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";

export const asGain = (value: number): string =>
  `${Math.abs(value) < NOTICEABLE ? "" : value < 0 ? "−" : "+"}${text.format.estimate(Math.abs(value))}`;

const asLoss = (value: number) => (value > 0 && value < NOTICEABLE ? `<${text.format.estimate(0.1)}` : asGain(-value));

/** What a player's mistakes cost in all. Those at the finish cost chances, which add up neither with points nor with each other. */
export function tallyOf(costs: readonly Cost[], unit: ReviewAnswer["unit"], who: Who) {
  const words = text.review;
  const chances = costs.flatMap((cost) => (cost.unit === "winChance" ? cost.amount : []));
  const amounts = costs.flatMap((cost) => (cost.unit === "winChance" ? [] : cost.amount));
  const figure =
    amounts.length === 0 && chances.length > 0
      ? { value: text.format.number(chances.length), detail: words.slips(chances.length) }
      : { value: asLoss(sum(amounts)), detail: words.units[unit] };
  return { figure, finish: chances.length > 0 ? words.finish(chances.length, Math.max(...chances), who) : undefined };
}
