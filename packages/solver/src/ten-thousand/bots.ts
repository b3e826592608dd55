import { type Dice, itemAt, type Seat } from "@dice-night/engine";
import {
  diceAfterKeeping,
  handSize,
  keeps,
  type Offer,
  type Stage,
  stayOn,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import { highest } from "../choices.ts";

interface Habits {
  /** The turn's points at which it stays rather than roll 1 to 6 dice. */
  readonly staysAt: readonly number[];
  /** The points for which it inherits 1 to 5 dice. */
  readonly inheritsAt: readonly number[];
  /** What it would pay to have one more die to roll. */
  readonly worthOfDie: number;
}

const takes = (habits: Habits, offer: Offer): boolean => offer.points >= itemAt(habits.inheritsAt, offer.diceLeft - 1);

type Rolled = Extract<Stage, { kind: "rolled" }>;

function afterRoll(habits: Habits, position: TenThousandPosition, rolled: Rolled): TenThousandIntent {
  const { rules, seat, scores, closer } = position;
  const { dice } = rolled;
  const { faces: scoring, points } = stayOn(rules, rolled);
  const total = itemAt(scores, seat) + points;
  const diceInHand = (kept: Dice) => diceAfterKeeping(dice.length, kept.length, handSize(rules));
  const content =
    closer === null
      ? total >= rules.target || points >= itemAt(habits.staysAt, diceInHand(scoring) - 1)
      : total > Math.max(...scores);
  const stay = tenThousand.intents(position, seat).find(({ type }) => type === "stay");
  if (stay && content) return stay;
  const { faces } = highest(keeps(rules, dice), (keep) => keep.points + habits.worthOfDie * diceInHand(keep.faces));
  return { seat, type: "keep", faces };
}

/** Any of them stays on reaching the target, and in a last turn rolls on until it is ahead. */
const botWith =
  (habits: Habits) =>
  (position: TenThousandPosition, seat: Seat): TenThousandIntent => {
    const { stage } = position;
    if (stage.kind === "rolled") return afterRoll(habits, position, stage);
    const inherits = stage.kind === "turnStart" && stage.offer !== null && takes(habits, stage.offer);
    return { seat, type: inherits ? "inherit" : "roll" };
  };

/** Keeps all that scores, banks early, and is tempted only by four dice or more. */
export const easy = botWith({
  staysAt: [0, 0, 0, 200, 1000, 2000],
  inheritsAt: [Infinity, Infinity, Infinity, 0, 0],
  worthOfDie: 0,
});

export const casual = botWith({
  staysAt: [0, 0, 350, 1000, 3000, 10_000],
  inheritsAt: [750, 550, 350, 200, 100],
  worthOfDie: 60,
});
