import { usePlace } from "../../app/place.ts";
import type { ReviewUi } from "../../games/index.ts";
import type { Contestant } from "../../games/kit/game-ui.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { type Mistake, reasonFor } from "./mistakes.ts";

const CARDS_AT_FIRST = 3;
const MORE_CARDS = 10;

interface CardsProps {
  ui: ReviewUi;
  player: Contestant;
  mistakes: readonly Mistake[];
  hadChoices: boolean;
  onShow(index: number): void;
}

/** One player's mistakes. */
export function MistakeCards({ ui, player, mistakes, hadChoices, onShow }: CardsProps) {
  const [count, setCount] = usePlace(`mistakes of ${player.seat}`, CARDS_AT_FIRST);
  return (
    <section class="stack tight" aria-label={text.review.costliest}>
      <h2>{text.review.costliest}</h2>
      {mistakes.length === 0 ? (
        <p class="card soft">{text.review[hadChoices ? "flawless" : "noChoices"](player)}</p>
      ) : (
        <ol class="stack tight">
          {mistakes.slice(0, count).map(({ index, step, better, cost, why }) => (
            <li key={index} class="card mistake stack tight">
              <div class="row spread">
                <Button look="quiet" onPress={() => onShow(index)}>
                  {text.review.showMove(index + 1)}
                </Button>
                <span class="figure fault">{text.review.cost(cost)}</span>
              </div>
              <div class="snapshot wood stack tight">
                <ui.Snapshot position={step.before} played={step.move} better={better} />
              </div>
              <p>
                <span class="line">{text.review.played(player, ui.describe(step.move, step.before))}</span>{" "}
                <span class="line better">{text.coach.better(ui.describe(better, step.before))}</span>
              </p>
              <p class="soft">{reasonFor({ why, cost }, player)}</p>
            </li>
          ))}
        </ol>
      )}
      {mistakes.length > count && <Button onPress={() => setCount(count + MORE_CARDS)}>{text.review.showMore}</Button>}
    </section>
  );
}
