import { intentByKey, type Seat } from "@dice-night/engine";
import type { TableClient } from "../../../channel/table-client.ts";
import { isSettled, movesOf } from "../../../show/scene.ts";
import { text } from "../../../text/index.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Scroller } from "../../../ui/sheet.tsx";
import type { LiveGame } from "../live-game.ts";
import "./coach.css";

/** Each choice of the player to move with its value, best first. Only that of `seat` is shown where several move at once. */
export function Coach({ table, game, seat }: { table: TableClient; game: LiveGame; seat?: Seat | undefined }) {
  const { ui, scene, known } = game;
  const current = table.advice.value.filter(
    (advice) => isSettled(scene) && advice.gameId === known.id && advice.n === movesOf(scene, advice.seat),
  );
  const advice =
    current.find((each) => each.seat === seat) ?? (ui.game.setup(scene.position.rules).atOnce ? undefined : current[0]);
  const choices = [...(advice?.choices ?? [])].sort(
    (a, b) => Number(b.best) - Number(a.best) || (a.value - b.value) * (advice?.lowerIsBetter ? 1 : -1),
  );
  return (
    <Scroller class="coach row" label={text.coach.title}>
      <p class="soft">
        {text.coach.title} <small>{advice && choices.length > 1 && text.coach.meaning(advice)}</small>
      </p>
      {advice &&
        choices.length > 1 &&
        choices.map(({ key, value, best }) => {
          const intent = intentByKey(ui.game, scene.position, advice.seat, key);
          return (
            intent && (
              <p key={key} class={best ? "choice best row" : "choice row"}>
                {best && <Icon name="star" />}
                {best && <span class="unseen">{text.coach.best}</span>}
                {ui.describe(intent, scene.position)} <strong>{text.coach.value(value, advice.unit)}</strong>
              </p>
            )
          );
        })}
    </Scroller>
  );
}
