import { sum } from "@dice-night/engine";
import { type DicenIntent, type DicenPosition, dicen, openTiles, tileSum } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useArmed } from "../../ui/input/double-tap.ts";
import type { Controls } from "../kit/game-ui.ts";
import { isSameIntent } from "../kit/game-ui.ts";
import type { Picked } from "../kit/use-pick.ts";
import { type Flip, flipMeant, isFlip, numberOfMark, numbersOf, waysAmong } from "./picking.ts";
import "./actions.css";

interface Action {
  label: string;
  detail?: string | undefined;
  keys?: string;
  intent?: DicenIntent | undefined;
}

interface ActionsProps {
  position: DicenPosition;
  controls: Controls<DicenIntent>;
  pick: Picked;
  advised: DicenIntent | undefined;
}

/** The main action, and the other one if there is one. */
function actionsOf({ position, controls, pick }: ActionsProps): [Action, Action?] {
  const { legal, seat, turnLabel } = controls;
  const rolls = legal.flatMap((intent) =>
    intent.type === "roll"
      ? { intent, label: text.dicen.rollCount(intent.count), keys: intent.count === 1 ? "O" : "R" }
      : [],
  );
  // The engine lists one die first where it is allowed, and that is nearly always the better roll.
  const [roll, otherRoll] = rolls;
  if (roll) return [{ ...roll, label: otherRoll ? roll.label : text.dicen.roll, detail: turnLabel }, otherRoll];
  if (legal.length === 0) return [{ label: controls.waitingLabel, detail: controls.waitingDetail }];

  const flip = flipMeant(legal.filter(isFlip), pick);
  const stop = legal.find(({ type }) => type === "stop");
  const open = tileSum(openTiles(position, seat));
  const other = stop && { label: text.dicen.stop, detail: text.dicen.outOn(open), intent: stop, keys: "S" };
  if (!flip) {
    const label = pick.length > 0 ? [...pick.map(numberOfMark), "…"].join(" + ") : text.dicen.pickTiles;
    return [{ label, keys: "C", detail: turnLabel }, other];
  }
  const numbers = numbersOf(flip.tiles);
  const left = open + sum(numbers) * (flip.type === "close" ? -1 : 1);
  return [{ label: text.dicen[flip.type](numbers), intent: flip, keys: "C", detail: text.dicen.leaves(left) }, other];
}

/** Each way to make the total, as a button. */
function Ways({ ways, controls, advised }: ActionsProps & { ways: readonly Flip[] }) {
  // They appear where Roll was.
  const isArmed = useArmed(ways.map(dicen.key).join());
  return (
    <fieldset class="ways" aria-label={text.dicen.ways}>
      {ways.map((way) => (
        <Button
          key={dicen.key(way)}
          look="large even"
          isAdvised={isSameIntent(dicen, way, advised)}
          onPress={() => isArmed && controls.play(way)}
        >
          {numbersOf(way.tiles).join(" + ")}
        </Button>
      ))}
    </fieldset>
  );
}

export function Actions(props: ActionsProps) {
  const { controls, pick, advised } = props;
  const closings = controls.legal.filter(isFlip).filter(({ type }) => type === "close");
  if (controls.isAssisted && closings.length > 0 && pick.length === 0) {
    return <Ways {...props} ways={waysAmong(closings, advised)} />;
  }
  const [main, other] = actionsOf(props);
  const button = ({ label, detail, keys, intent }: Action) => (
    <Button
      look={other ? "large even" : "large primary"}
      keys={keys}
      detail={detail}
      isAdvised={isSameIntent(dicen, intent, advised)}
      onPress={intent && (() => controls.play(intent))}
    >
      {label}
    </Button>
  );
  return (
    <>
      {other && button(other)}
      {button({ ...main, keys: `${main.keys ?? ""} Enter Space`.trim() })}
    </>
  );
}
