import { sum } from "@dice-night/engine";
import { type DicenIntent, type DicenPosition, dicen, openTiles, tileSum } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useArmed } from "../../ui/input/double-tap.ts";
import { Avatar } from "../../ui/players/mascot.tsx";
import type { Contestant, Controls } from "../kit/game-ui.ts";
import { isSameIntent } from "../kit/game-ui.ts";
import { briefly } from "../kit/sides.ts";
import type { Picked } from "../kit/use-pick.ts";
import { type Flip, flipMeant, isFlip, numberOfMark, numbersOf, rollAfter, waysAmong } from "./picking.ts";
import "./actions.css";

interface Action {
  label: string;
  detail?: string | undefined;
  keys?: string;
  intent?: DicenIntent | undefined;
  /** Played by the same tap. */
  roll?: DicenIntent | undefined;
}

interface ActionsProps {
  position: DicenPosition;
  controls: Controls<DicenIntent>;
  pick: Picked;
  advised: DicenIntent | undefined;
  suggestion: { readonly intent: DicenIntent; readonly by: Contestant } | undefined;
}

/** The main action, and the other one if there is one. */
function actionsOf({ position, controls, pick, suggestion }: ActionsProps): [Action, Action?] {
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

  const suggested = pick.length === 0 && suggestion && isFlip(suggestion.intent) && suggestion.intent;
  const flip = suggested || flipMeant(legal.filter(isFlip), pick);
  const stop = legal.find(({ type }) => type === "stop");
  const open = tileSum(openTiles(position, seat));
  const other = stop && { label: text.dicen.stop, detail: text.dicen.outOn(open), intent: stop, keys: "S" };
  if (!flip) {
    const label = pick.length > 0 ? [...pick.map(numberOfMark), "…"].join(" + ") : text.dicen.pickTiles;
    return [{ label, keys: "C", detail: turnLabel }, other];
  }
  const numbers = numbersOf(flip.tiles);
  const left = open + sum(numbers) * (flip.type === "close" ? -1 : 1);
  const nextRoll = controls.isPuzzle ? undefined : rollAfter(position, flip);
  const label = (nextRoll ? text.dicen.andRoll : text.dicen)[flip.type](numbers);
  return [{ label, intent: flip, roll: nextRoll, keys: "C", detail: text.dicen.leaves(left) }, other];
}

const suggesterOf = ({ suggestion }: ActionsProps, intent: DicenIntent | undefined): Contestant | undefined =>
  isSameIntent(dicen, intent, suggestion?.intent) ? suggestion?.by : undefined;

const Suggester = ({ by }: { by: Contestant | undefined }) => by && <Avatar mascot={by.mascot} />;

/** Each way to make the total, as a button. */
function Ways(props: ActionsProps & { ways: readonly Flip[] }) {
  const { ways, controls, advised } = props;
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
          <Suggester by={suggesterOf(props, way)} /> {numbersOf(way.tiles).join(" + ")}
        </Button>
      ))}
    </fieldset>
  );
}

export function Actions(props: ActionsProps) {
  const { controls, pick, advised, suggestion } = props;
  // A partner who thinks again changes the button, perhaps under a finger.
  const isArmed = useArmed(suggestion ? dicen.key(suggestion.intent) : "");
  const closings = controls.legal.filter(isFlip).filter(({ type }) => type === "close");
  if (controls.isAssisted && closings.length > 0 && pick.length === 0) {
    return <Ways {...props} ways={waysAmong(closings, suggestion?.intent ?? advised)} />;
  }
  const [main, other] = actionsOf(props);
  function button({ label, detail, keys, intent, roll }: Action) {
    const by = suggesterOf(props, intent);
    const isReady = isArmed || !by || pick.length > 0 || !(intent && isFlip(intent));
    function play() {
      for (const move of [intent, roll]) if (move) controls.play(move);
    }
    return (
      <Button
        look={other ? "large even" : "large primary"}
        keys={keys}
        detail={by ? text.dicen.asSuggested(briefly(by)) : detail}
        isAdvised={isSameIntent(dicen, intent, advised)}
        onPress={intent && isReady && play}
      >
        <Suggester by={by} /> {label}
      </Button>
    );
  }
  return (
    <>
      {other && button(other)}
      {button({ ...main, keys: `${main.keys ?? ""} Enter Space`.trim() })}
    </>
  );
}
