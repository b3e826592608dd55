import { itemAt, type Seat } from "@dice-night/engine";
import type { ReviewAnswer } from "@dice-night/protocol";
import type { Names } from "../../games/game-ui.ts";
import { text } from "../../text/index.ts";
import { Avatar } from "../../ui/player-tag.tsx";
import type { Mistake } from "./mistakes.ts";

const MISTAKES_LISTED = 6;

export const Luck = ({ answer, names, you }: { answer: ReviewAnswer; names: Names; you: Seat | undefined }) => (
  <>
    {answer.seats.map((reckoning, seat) => (
      <p key={seat} class="row">
        <Avatar seat={seat} name={itemAt(names, seat)} />
        {text.review.verdict(reckoning, seat === you ? null : itemAt(names, seat), answer.unit)}
      </p>
    ))}
    {answer.moves.some(({ forTheWin }) => forTheWin) && <p class="soft">{text.review.forTheWin}</p>}
  </>
);

export function Costliest(props: { mistakes: readonly Mistake[]; names: Names; onShow(index: number): void }) {
  const { mistakes, names, onShow } = props;
  return (
    <section class="card stack tight" aria-label={text.review.costliest}>
      <h2>{text.review.costliest}</h2>
      {mistakes.length === 0 && <p class="soft">{text.review.flawless}</p>}
      {mistakes.slice(0, MISTAKES_LISTED).map(({ index, seat, choice, lost }) => (
        <button key={index} type="button" class="mistake row" onClick={() => onShow(index)}>
          <span class="grow">
            <bdi class="player-name">{names[seat]}</bdi> · {choice}
          </span>
          <span class="figure fault">{text.review.cost(lost)}</span>
        </button>
      ))}
    </section>
  );
}
