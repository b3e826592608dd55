import { itemAt } from "@dice-night/engine";
import {
  blunderOf,
  isOnBoard,
  leastStay,
  scoringDice,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import { useEffect, useState } from "preact/hooks";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useArmed } from "../../ui/input/double-tap.ts";
import { announce } from "../../ui/layout/notices.tsx";
import type { Controls, Players } from "../kit/game-ui.ts";
import { isSameIntent } from "../kit/game-ui.ts";
import { chanceToScore } from "./story.ts";

type OwnControls = Controls<TenThousandIntent>;

/** What a button does to play the move meant, where that is legal. */
export function pressFor(controls: OwnControls | undefined, isMeant: (intent: TenThousandIntent) => boolean) {
  const intent = controls?.legal.find(isMeant);
  return controls && intent && (() => controls.play(intent));
}

interface ActionsProps {
  position: TenThousandPosition;
  controls: OwnControls;
  players: Players;
  /** The faces that rolling on would keep. */
  kept: readonly number[];
  advised: TenThousandIntent | undefined;
}

const warningOf = ({ position, controls }: ActionsProps, intent: TenThousandIntent) =>
  !controls.isPuzzle && blunderOf(position, intent);

function stayDetail(props: ActionsProps, points: number) {
  const { position, controls, players } = props;
  const { legal, seat } = controls;
  const stay = legal.find(({ type }) => type === "stay");
  const onBoard = isOnBoard(position, seat);
  const least = leastStay(position.rules, onBoard);
  if (points < least) return text.tenThousand[onBoard ? "needsToStay" : "needsToOpen"](least);
  if (!stay) return text.tenThousand.mustRollOn;
  if (warningOf(props, stay)) return text.tenThousand.loses;
  const offered = eventOf(tenThousand.apply(position, stay, [], 0), "offered");
  return offered && text.tenThousand.offers(itemAt(players, offered.seat), offered.offer.diceLeft);
}

/** Asks once more before a move that throws the game away. */
function Warning(props: { blunder: "losesForCertain" | "risksTheWin"; onPlay(): void; onBack(): void }) {
  const { question, anyway } = text.tenThousand.warnings[props.blunder];
  const isArmed = useArmed(props.blunder);
  useEffect(() => announce(question), [question]);
  return (
    <div class="warning">
      <p>{question}</p>
      <Button look="large even" keys="B Escape" onPress={isArmed && props.onBack}>
        {text.common.back}
      </Button>
      <Button look="large even" keys="Y" onPress={isArmed && props.onPlay}>
        {anyway}
      </Button>
    </div>
  );
}

/** Stay and roll on, which weigh the same. */
function Choice(props: ActionsProps & { points: number }) {
  const { position, controls, kept, advised, points } = props;
  const [doubted, setDoubted] = useState<{ intent: TenThousandIntent; position: TenThousandPosition }>();
  const blunder = doubted?.position === position && blunderOf(position, doubted.intent);
  if (blunder) {
    return (
      <Warning blunder={blunder} onPlay={() => controls.play(doubted.intent)} onBack={() => setDoubted(undefined)} />
    );
  }

  const careful = {
    ...controls,
    play: (intent: TenThousandIntent) =>
      warningOf(props, intent) ? setDoubted({ intent, position }) : controls.play(intent),
  };
  const keep: TenThousandIntent = { seat: controls.seat, type: "keep", faces: kept };
  const count = tenThousand.diceNeeded(position, keep);
  const isOtherKeepAdvised = advised?.type === "keep" && !isSameIntent(tenThousand, keep, advised);
  const chance = text.tenThousand.toScore(chanceToScore(position.rules, count));
  return (
    <>
      <Button
        look="large even"
        keys="S"
        detail={stayDetail(props, points)}
        isAdvised={advised?.type === "stay"}
        onPress={pressFor(careful, ({ type }) => type === "stay")}
      >
        {text.tenThousand.stayOn(points)}
      </Button>
      <Button
        look="large even"
        keys="R Enter Space"
        detail={isOtherKeepAdvised ? text.tenThousand.pickStarred : chance}
        isAdvised={advised?.type === "keep"}
        onPress={pressFor(careful, (intent) => isSameIntent(tenThousand, intent, keep))}
      >
        {text.tenThousand.rollOn(count)}
      </Button>
    </>
  );
}

export function Actions(props: ActionsProps) {
  const { position, controls } = props;
  const { stage, rules } = position;
  const { legal, turnLabel } = controls;
  if (legal.length > 0 && stage.kind === "rolled") {
    return <Choice {...props} points={stage.points + scoringDice(rules, stage.dice).points} />;
  }
  function main() {
    if (legal.length === 0) return { children: controls.waitingLabel, detail: controls.waitingDetail };
    if (legal.length > 1) return { children: text.tenThousand.chooseAbove, detail: turnLabel, keys: undefined };
    const children = stage.kind === "rollOff" ? text.tenThousand.rollOne : text.tenThousand.roll;
    return { children, detail: turnLabel, onPress: pressFor(controls, ({ type }) => type === "roll") };
  }
  return <Button look="large primary" keys="R Enter Space" {...main()} />;
}
