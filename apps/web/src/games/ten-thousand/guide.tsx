import { FACES, range } from "@dice-night/engine";
import {
  combinations,
  DICE_IN_HAND,
  handSize,
  leastStay,
  pointsKept,
  type TenThousandRules,
  winsAtOnce,
} from "@dice-night/engine/ten-thousand";
import type { Definition } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import "./guide.css";

const THREE_PAIRS = [2, 2, 3, 3, 4, 4];
const TWO_TRIPLES = [2, 2, 2, 3, 3, 3];

/** The scoring card. Every figure on it is the engine's answer for those dice under these rules. */
function Pictures({ rules }: { rules: TenThousandRules }) {
  const { card } = text.tenThousandGuide;
  const hand = handSize(rules);
  const counts = range(hand + 1).filter((count) => count === 1 || count >= 3);
  const runs = range(FACES.length - hand + 1).map((lowest) => [lowest + 1, lowest + hand] as const);

  function worth(face: number, count: number): string {
    const dice = new Array<number>(count).fill(face);
    const points = pointsKept(rules, dice);
    if (winsAtOnce(rules, dice)) return card.wins;
    return points > 0 ? text.format.number(points) : "–";
  }

  function wholeHand(dice: readonly number[]) {
    const [first] = dice.length === hand ? combinations(rules, dice) : [];
    const { kind = "singles", points = 0 } = first ?? {};
    if (kind === "singles" || kind === "ofAKind") return null;
    return (
      <p class="row wrap">
        <DiceRow dice={dice} />
        {kind === "flush" ? card.flush(points, runs) : card[kind](points)}
      </p>
    );
  }

  return (
    <div class="scoring-card stack tight">
      <table class="grid-table">
        <caption>{card.caption}</caption>
        <thead>
          <tr>
            {[card.face, ...counts.map((count) => (count === 1 ? card.each : `${count}×`))].map((heading) => (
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
              {counts.map((count) => (
                <td key={count}>{worth(face, count)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {[FACES.slice(0, hand), THREE_PAIRS, TWO_TRIPLES].map(wholeHand)}
    </div>
  );
}

function explain(rules: TenThousandRules): string[] {
  const words = text.tenThousandGuide;
  const [first, later] = [leastStay(rules, false), leastStay(rules, true)];
  return [
    words.rollOff,
    words.turn(handSize(rules)),
    words.bust,
    words.hotDice[rules.hotDice],
    first > later && words.opening(first),
    later > 0 && words.minimum(later),
    rules.inherit !== "off" && words.inherit[rules.inherit],
    words.end(rules.target),
    handSize(rules) === DICE_IN_HAND && words.fiveOnes,
  ].filter((sentence) => sentence !== false);
}

function keys(rules: TenThousandRules): Definition[] {
  const { roll, pick, stay, inherit } = text.tenThousandGuide.keys;
  return [roll, pick(handSize(rules)), stay, ...(rules.inherit === "off" ? [] : [inherit])];
}

export const tenThousandGuide = { Pictures, explain, keys };
