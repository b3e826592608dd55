import { type Dice, readIntent } from "@dice-night/engine";
import { offerIn, tellsItsDice } from "@dice-night/engine/scorers/ten-thousand";
import {
  combinations,
  diceAfterKeeping,
  handSize,
  stayOn,
  type TenThousandIntent,
  type TenThousandPosition,
  tenThousand,
  winsAtOnce,
} from "@dice-night/engine/ten-thousand";
import { useState } from "preact/hooks";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { DiceRow } from "../../../ui/dice/dice.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Sheet } from "../../../ui/layout/sheet.tsx";
import { PadIcon } from "../../kit/pad/pad-icon.tsx";
import type { PanelProps } from "../../kit/pad/pad-ui.ts";
import { DiceKeys } from "./dice-keys.tsx";
import { type TurnDraft, turnOf } from "./turn-draft.ts";

function wordsOfMove({ rules, stage }: TenThousandPosition, intent: TenThousandIntent): string {
  const words = text.pad.expert;
  if (stage.kind !== "rolled") return intent.type === "inherit" ? words.inherits : words.startsFresh;
  if (intent.type !== "keep") return words.stays(stayOn(rules, stage).points);
  return words.keeps(intent.faces, diceAfterKeeping(stage.dice.length, intent.faces.length, handSize(rules)));
}

type Props = Pick<PanelProps<TenThousandPosition, TurnDraft>, "position" | "draft" | "askExpert">;

function Expert({ position, askExpert }: Omit<Props, "draft">) {
  const { value, error } = useLoaded((signal) => askExpert(position, signal), JSON.stringify(position.stage));
  if (!value) return <p class="soft">{error ? text.common.notLoaded : text.common.loading}</p>;
  return <p>{wordsOfMove(position, readIntent(tenThousand, value))}</p>;
}

function Ruling({ position, draft, askExpert, dice }: Props & { dice: Dice }) {
  const { rules } = position;
  const { points, inHand, own } = turnOf(position, draft);
  if (dice.length === 0) {
    const left = offerIn(position);
    const offer = left && { ...left, diceLeft: draft.inherits ?? left.diceLeft };
    if (!offer || !tellsItsDice(rules, offer) || own.length > 0) return null;
    return <Expert position={{ ...position, stage: { kind: "turnStart", offer } }} askExpert={askExpert} />;
  }
  const scoring = combinations(rules, dice);
  const isWhole = dice.length === (inHand ?? dice.length);
  const hasChoice = isWhole && scoring.length > 0 && !winsAtOnce(rules, dice);
  return (
    <>
      <p>
        <strong>{scoring.length > 0 ? text.tenThousand.worth(scoring) : text.pad.nothingScores}</strong>
      </p>
      {hasChoice && (
        <Expert position={{ ...position, stage: { kind: "rolled", points, dice } }} askExpert={askExpert} />
      )}
      {!isWhole && <p class="soft">{text.pad.expert.needsRoll(inHand ?? 0)}</p>}
    </>
  );
}

/** Settles an argument: what a roll scores, and what the expert would do with it at this point of the turn. */
export function Referee({ onClose, ...props }: Props & { onClose(): void }) {
  const [dice, setDice] = useState<Dice>([]);
  const { position, draft } = props;
  const hasRoom = dice.length < handSize(position.rules);
  return (
    <Sheet title={text.pad.settle} onClose={onClose}>
      <p class="soft">{text.pad.settleHow(turnOf(position, draft).points)}</p>
      <div class="rolled-dice row spread">
        <span>{dice.length > 0 && <DiceRow dice={dice} />}</span>
        <Button onPress={dice.length > 0 && (() => setDice(dice.slice(0, -1)))}>
          <PadIcon name="erase" label={text.pad.erase} />
        </Button>
      </div>
      <div class="ruling stack tight" role="status">
        <Ruling {...props} dice={dice} />
      </div>
      <DiceKeys pressOf={(face) => (hasRoom ? () => setDice([...dice, face]) : undefined)} />
    </Sheet>
  );
}
