import { type Intent, intentByKey, type Seat } from "@dice-night/engine";
import type { Advice } from "@dice-night/protocol";
import type { TableClient } from "../../../channel/table-client.ts";
import { isSettled, movesOf } from "../../../show/scene.ts";
import type { LiveGame } from "../live-game.ts";

const CHOICES_SHOWN = 3;

/** The coach's word on a real choice: the best few moves, best first. */
export interface Counsel extends Pick<Advice, "unit" | "lowerIsBetter"> {
  readonly choices: readonly { readonly intent: Intent; readonly value: number; readonly best: boolean }[];
}

export const occasionOf = ({ seat, n }: Pick<Advice, "seat" | "n">): string => `${seat} ${n}`;

/** For the player to move. Where several move at once, only for `seat`. */
export function counselOf(table: TableClient, { ui, setup, scene, known }: LiveGame, seat?: Seat): Counsel | undefined {
  const current = table.advice.value.filter(
    (advice) => isSettled(scene) && advice.gameId === known.id && advice.n === movesOf(scene, advice.seat),
  );
  const advice = current.find((each) => each.seat === seat) ?? (setup.atOnce ? undefined : current[0]);
  if (!advice || advice.choices.length < 2) return undefined;
  const choices = [...advice.choices]
    .sort((a, b) => Number(b.best) - Number(a.best) || (a.value - b.value) * (advice.lowerIsBetter ? 1 : -1))
    // The same tiles on another board are worth the same, and would fill the list.
    .filter(({ value }, at, all) => all.length <= CHOICES_SHOWN || value !== all[at - 1]?.value)
    .slice(0, CHOICES_SHOWN)
    .flatMap(({ key, value, best }) => {
      const intent = intentByKey(ui.game, scene.position, advice.seat, key);
      return intent ? { intent, value, best } : [];
    });
  return { ...advice, choices };
}
