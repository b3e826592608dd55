import { itemAt } from "@dice-night/engine";
import {
  isOnBoard,
  leastStay,
  scoringDice,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/button.tsx";
import type { Controls, Names } from "../game-ui.ts";
import { riskOf } from "./story.ts";

type OwnControls = Controls<TenThousandIntent>;

/** What a button does to play the move meant, where that is legal. */
export function pressFor(controls: OwnControls | undefined, isMeant: (intent: TenThousandIntent) => boolean) {
  const intent = controls?.legal.find(isMeant);
  return controls && intent && !controls.sent && (() => controls.play(intent));
}

function stayDetail(position: TenThousandPosition, { legal, seat }: OwnControls, points: number, names: Names) {
  const stay = legal.find(({ type }) => type === "stay");
  const { rules } = position;
  const onBoard = isOnBoard(position, seat);
  const least = leastStay(rules, onBoard);
  if (points < least) return text.tenThousand[onBoard ? "needsToStay" : "needsToOpen"](least);
  if (!stay) return text.tenThousand.mustRollOn;
  const offered = eventOf(tenThousand.apply(position, stay, [], 0), "offered");
  return offered && text.tenThousand.offers(itemAt(names, offered.seat), offered.offer.diceLeft);
}

interface ActionsProps {
  position: TenThousandPosition;
  controls: OwnControls;
  names: Names;
  /** The faces that rolling on would keep. */
  kept: readonly number[];
}

export function Actions({ position, controls, names, kept }: ActionsProps) {
  const { stage, rules } = position;
  const { legal, seat, turnLabel } = controls;
  const isMidTurn = stage.kind === "rolled" && position.seat === seat;
  const isChoosing = isMidTurn && legal.length > 0;
  const keep: TenThousandIntent = { seat, type: "keep", faces: kept };
  const points = isChoosing ? stage.points + scoringDice(rules, stage.dice).points : 0;

  function main() {
    if (isChoosing) {
      const count = tenThousand.diceNeeded(position, keep);
      const onPress = pressFor(controls, (intent) => tenThousand.key(intent) === tenThousand.key(keep));
      return {
        children: text.tenThousand.keepAndRoll(count),
        detail: text.tenThousand.risk(riskOf(rules, count)),
        onPress,
      };
    }
    if (legal.length === 0) return { children: controls.waitingLabel, detail: controls.waitingDetail };
    // An offer is answered on its card, where a tap meant for this button cannot land.
    if (legal.length > 1) return { children: text.tenThousand.chooseAbove, detail: turnLabel, keys: undefined };
    const children = stage.kind === "rollOff" ? text.tenThousand.rollOne : text.tenThousand.roll;
    return { children, detail: turnLabel, onPress: pressFor(controls, ({ type }) => type === "roll") };
  }

  return (
    <>
      {isMidTurn && (
        <Button
          look="large"
          keys="S"
          detail={isChoosing && stayDetail(position, controls, points, names)}
          onPress={pressFor(controls, ({ type }) => type === "stay")}
        >
          {isChoosing ? text.tenThousand.stayOn(points) : text.tenThousand.stay}
        </Button>
      )}
      <Button look="large primary" keys="R Enter Space" {...main()} />
    </>
  );
}
