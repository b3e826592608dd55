import { FACES } from "@dice-night/engine";
import { isFiveOnes, scoringDice, type TenThousandRules } from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice.tsx";

const COUNTS = [1, 3, 4, 5];
const FLUSH = [1, 2, 3, 4, 5];

export const Emblem = () => <DiceRow dice={[1, 5, 4, 4, 4]} />;

/** The scoring card, as the engine scores it under these rules. */
export function Guide({ rules }: { rules: TenThousandRules }) {
  function worth(face: number, count: number): string {
    const dice = new Array<number>(count).fill(face);
    const { points } = scoringDice(rules, dice);
    if (isFiveOnes(dice)) return text.tenThousandRules.card.wins;
    return points > 0 ? text.format.number(points) : text.tenThousandRules.card.nothing;
  }

  return (
    <div class="scoring-card stack tight">
      <table class="grid-table">
        <caption>{text.tenThousandRules.card.caption}</caption>
        <thead>
          <tr>
            {[text.tenThousandRules.card.face, ...text.tenThousandRules.card.counts].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FACES.map((face) => (
            <tr key={face}>
              <td>
                <DiceRow dice={[face]} />
              </td>
              {COUNTS.map((count) => (
                <td key={count}>{worth(face, count)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="row">
        <DiceRow dice={FLUSH} />
        {text.tenThousandRules.card.flush(scoringDice(rules, FLUSH).points)}
      </p>
    </div>
  );
}
