import { itemAt, type Seat } from "@dice-night/engine";
import {
  type Stage,
  stayOn,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import { CASUAL, EASY, favouriteKeep, type Habits, pointsToInherit, pointsToStay } from "./habits.ts";

type Rolled = Extract<Stage, { kind: "rolled" }>;

function afterRoll(habits: Habits, position: TenThousandPosition, rolled: Rolled): TenThousandIntent {
  const { rules, seat, scores, closer } = position;
  const { points, diceLeft } = stayOn(rules, rolled);
  const total = itemAt(scores, seat) + points;
  const hasEnough =
    closer === null
      ? total >= rules.target || points >= pointsToStay(habits, rules, diceLeft)
      : total > Math.max(...scores);
  const stay = tenThousand.intents(position, seat).find(({ type }) => type === "stay");
  return stay && hasEnough ? stay : { seat, type: "keep", faces: favouriteKeep(habits, rules, rolled.dice).faces };
}

/** Any of them stays on reaching the target, and in a last turn rolls on until it is ahead. */
const botWith =
  (habits: Habits) =>
  (position: TenThousandPosition, seat: Seat): TenThousandIntent => {
    const { stage } = position;
    if (stage.kind === "rolled") return afterRoll(habits, position, stage);
    const offer = stage.kind === "turnStart" ? stage.offer : null;
    return { seat, type: offer && offer.points >= pointsToInherit(habits, offer.diceLeft) ? "inherit" : "roll" };
  };

export const easy = botWith(EASY);

export const casual = botWith(CASUAL);
