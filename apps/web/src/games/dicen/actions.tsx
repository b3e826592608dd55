import { type DicenIntent, type DicenPosition, openTiles, tileSum } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/button.tsx";
import type { Controls } from "../game-ui.ts";
import type { Picked } from "../use-pick.ts";
import { flipMeant, isFlip, numberOfMark } from "./picking.ts";

interface Action {
  label: string;
  detail?: string | undefined;
  keys?: string;
  intent?: DicenIntent | undefined;
}

/** The main action, and the other one if there is one. */
function actionsOf(position: DicenPosition, controls: Controls<DicenIntent>, pick: Picked): [Action, Action?] {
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
  const unfinished = pick.length > 0 ? text.dicen.pickedSoFar(pick.map(numberOfMark)) : text.dicen.pickTiles;
  const label = flip ? text.dicen[flip.type](flip.tiles.map(([, tile]) => tile).sort((a, b) => b - a)) : unfinished;
  const outWith = text.dicen.outWith(tileSum(openTiles(position, seat)));
  return [
    { label, intent: flip, keys: "C", detail: turnLabel },
    stop && { label: text.dicen.stop, detail: outWith, intent: stop, keys: "S" },
  ];
}

export function Actions(props: { position: DicenPosition; controls: Controls<DicenIntent>; pick: Picked }) {
  const { position, controls, pick } = props;
  const [main, other] = actionsOf(position, controls, pick);
  const press = ({ intent }: Action) => intent && !controls.sent && (() => controls.play(intent));
  return (
    <>
      {other && (
        <Button look="large" keys={other.keys} detail={other.detail} onPress={press(other)}>
          {other.label}
        </Button>
      )}
      <Button
        look="large primary"
        keys={`${main.keys ?? ""} Enter Space`.trim()}
        detail={main.detail}
        onPress={press(main)}
      >
        {main.label}
      </Button>
    </>
  );
}
