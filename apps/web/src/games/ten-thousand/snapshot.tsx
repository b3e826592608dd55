import { range } from "@dice-night/engine";
import type { TenThousandIntent, TenThousandPosition } from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import { Die } from "../../ui/dice/dice.tsx";
import { UNROLLED } from "../../ui/dice/unrolled.ts";
import type { SnapshotProps } from "../kit/game-ui.ts";
import { marksOf } from "./picking.ts";

export function TenThousandSnapshot({
  position,
  played,
  better,
}: SnapshotProps<TenThousandPosition, TenThousandIntent>) {
  const { stage } = position;
  const offer = stage.kind === "turnStart" ? stage.offer : null;
  const rolled = stage.kind === "rolled" ? stage : undefined;
  const dice = rolled?.dice ?? range(offer?.diceLeft ?? 0).map(() => UNROLLED);
  const points = (rolled ?? offer)?.points ?? 0;
  const [kept, starred] = [marksOf(played, position), marksOf(better, position)];
  return (
    <div class="well stack tight">
      <div class="row centred" role="img" aria-hidden={!rolled} aria-label={rolled && text.common.dice(dice)}>
        {dice.map((face, place) => (
          <span
            key={place}
            class={`${kept.includes(place) ? "was-kept" : ""} ${starred.includes(place) ? "advised" : ""}`}
          >
            <Die face={face} />
          </span>
        ))}
      </div>
      {points > 0 && <p class="soft">{text.review.atStake(points)}</p>}
    </div>
  );
}
