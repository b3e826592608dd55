import { itemAt, range } from "@dice-night/engine";
import { handSize, type Offer } from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/button.tsx";
import { Die, UNROLLED } from "../../ui/dice.tsx";
import { pressFor } from "./actions.tsx";
import { termsOf } from "./story.ts";
import type { TenThousandTableProps } from "./types.ts";

export function OfferCard({ scene, players, controls, offer }: TenThousandTableProps & { offer: Offer }) {
  const { seat, rules } = scene.position;
  return (
    <div class="offer">
      <p>{text.tenThousand.offerFrom(itemAt(players, offer.from).name, itemAt(players, seat).name)}</p>
      <div class={controls?.sent ? "row centred shaking" : "row centred"}>
        {range(offer.diceLeft).map((place) => (
          <Die key={place} face={UNROLLED} seed={place} />
        ))}
      </div>
      <p class="terms">{termsOf(rules, offer)}</p>
      {controls?.seat === seat && (
        <div class="actions">
          <Button
            look="large"
            keys="R"
            detail={text.tenThousand.fromZero}
            onPress={pressFor(controls, ({ type }) => type === "roll")}
          >
            {text.tenThousand.rollFresh(handSize(rules))}
          </Button>
          <Button
            look="large primary"
            keys="I"
            detail={text.tenThousand.rollDice(offer.diceLeft)}
            onPress={pressFor(controls, ({ type }) => type === "inherit")}
          >
            {text.tenThousand.inheritPoints(offer.points)}
          </Button>
        </div>
      )}
    </div>
  );
}
