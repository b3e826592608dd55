import { itemAt } from "@dice-night/engine";
import { handSize, type Offer } from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Caption } from "../../ui/dice/box.tsx";
import { WaitingDice } from "../kit/waiting-dice.tsx";
import { pressFor } from "./actions.tsx";
import { chanceToScore } from "./story.ts";
import type { TenThousandTableProps } from "./types.ts";

/** The dice that were left over. It is answered here, where a tap meant for the buttons below cannot land. */
export function OfferedDice({
  scene,
  players,
  controls,
  advised,
  moment,
  offer,
}: TenThousandTableProps & { offer: Offer }) {
  const { seat, rules } = scene.position;
  const toScore = (count: number) => text.tenThousand.toScore(chanceToScore(rules, count));
  const choice = (type: "roll" | "inherit", keys: string, count: number, label: string) => (
    <Button
      look="large even"
      keys={keys}
      detail={toScore(count)}
      isAdvised={advised?.type === type}
      onPress={pressFor(controls, (intent) => intent.type === type)}
    >
      {label}
    </Button>
  );
  const isOurs = controls?.seat === seat;
  const terms = text.tenThousand.offer(offer, chanceToScore(rules, offer.diceLeft));
  return (
    <div class="offer">
      <WaitingDice count={offer.diceLeft} hand={offer.diceLeft} />
      <Caption
        turn={controls && text.play.whoseTurn(itemAt(players, seat))}
        task={isOurs && text.tenThousand.tasks.inherit}
        lines={isOurs ? [] : [terms, text.tenThousand.offerFrom(itemAt(players, offer.from), itemAt(players, seat))]}
        moment={moment}
      />
      {isOurs && (
        <div class="actions">
          {choice("roll", "R", handSize(rules), text.tenThousand.rollFresh(handSize(rules)))}
          {choice("inherit", "I", offer.diceLeft, text.tenThousand.inheritPoints(offer.points))}
        </div>
      )}
    </div>
  );
}
