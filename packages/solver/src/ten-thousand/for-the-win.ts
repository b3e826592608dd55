import { clockwiseFrom, itemAt } from "@dice-night/engine";
import {
  DICE_IN_HAND,
  mayInherit,
  type TenThousandPosition,
  type TenThousandRules,
} from "@dice-night/engine/ten-thousand";
import { STEP } from "./rolls.ts";
import { cellsFor, Turn } from "./turn.ts";

/** Further behind than this, only five 1s help. */
const LONGEST_CHASE = 20_000;

/** How far past the lead a turn is followed. */
const MARGIN = 6000;

export const CHASE_CELLS = cellsFor(LONGEST_CHASE + MARGIN);

/** One turn that wins by reaching `LONGEST_CHASE`. Begun part of the way there, it is any shorter chase. */
export const chaseOf = (rules: TenThousandRules, cells: Float64Array): Turn =>
  new Turn(
    rules,
    { onBoard: true, bust: 0, stay: (points) => Number(points >= LONGEST_CHASE), fiveOnes: () => 1 },
    cells,
  );

const chanceToGain = (chase: Turn, points: number, dice: number): number =>
  chase.rolling(Math.max(0, LONGEST_CHASE - points), dice);

/** The totals of those who still have a last turn after this one, in their order. */
function chasers({ seat, closer, scores }: TenThousandPosition): number[] {
  const others = clockwiseFrom(seat, scores.length);
  return others.slice(1, closer === null ? undefined : others.indexOf(closer)).map((other) => itemAt(scores, other));
}

/** The turn of the player to move, from `lowest` points on, played for the chance to win. */
export function turnForTheWin(position: TenThousandPosition, chase: Turn, lowest: number): Turn {
  const { rules, scores, seat } = position;
  const score = itemAt(scores, seat);
  const toLead = Math.max(...scores) + STEP - score;
  const behind = chasers(position);

  /** Nobody may pass the total, and the first of them may inherit. */
  function stay(points: number, diceLeft: number): number {
    if (points < toLead) return 0;
    let holds = 1;
    for (const [place, theirs] of behind.entries()) {
      const needed = score + points + STEP - theirs;
      const offered = place === 0 && diceLeft > 0 && mayInherit(rules, theirs > 0);
      const inheriting = offered ? chanceToGain(chase, needed - points, diceLeft) : 0;
      holds *= 1 - Math.max(inheriting, chanceToGain(chase, needed, DICE_IN_HAND));
    }
    return holds;
  }

  const span = Math.min(Math.max(0, toLead - lowest), LONGEST_CHASE) + MARGIN;
  const stakes = { onBoard: score > 0, bust: 0, stay, fiveOnes: () => 1 };
  return new Turn(rules, stakes, new Float64Array(cellsFor(span)), lowest).solve();
}
