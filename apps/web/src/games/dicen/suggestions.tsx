import { legalIntents, type Seat } from "@dice-night/engine";
import { type DicenIntent, type DicenPosition, dicen } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { Chip } from "../../ui/controls/button.tsx";
import type { Picked } from "../kit/use-pick.ts";
import { type Flip, flipMeant, isFlip } from "./picking.ts";

type PlainMove = Exclude<DicenIntent, Flip>;

/** The moves that have no tiles to point at. Their marks lie beyond those of any board. */
const MARKS = { oneDie: 501, twoDice: 502, stop: 503 };

const nameOf = (move: PlainMove) => (move.type === "stop" ? "stop" : move.count === 1 ? "oneDie" : "twoDice");

const plainAmong = (legal: readonly DicenIntent[]) => legal.filter((move): move is PlainMove => !isFlip(move));

/** The move that a partner's marks stand for, once they leave no doubt. */
export function moveSuggested(legal: readonly DicenIntent[], marks: Picked = []): DicenIntent | undefined {
  if (marks.length === 0) return undefined;
  return (
    plainAmong(legal).find((move) => marks.includes(MARKS[nameOf(move)])) ?? flipMeant(legal.filter(isFlip), marks)
  );
}

interface SuggestProps {
  position: DicenPosition;
  partner: Seat;
  pick: Picked;
  onPick(marks: Picked): void;
}

/** For a player whose partner has a choice that is not one of tiles. */
export function Suggest({ position, partner, pick, onPick }: SuggestProps) {
  const legal = legalIntents(dicen, position, partner);
  const names = legal.length > 1 ? plainAmong(legal).map(nameOf) : [];
  if (names.length === 0) return null;
  return (
    <div class="chips suggest">
      {names.map((name) => {
        const isOn = pick.includes(MARKS[name]);
        return (
          <Chip key={name} on={isOn} onPress={() => onPick(isOn ? [] : [MARKS[name]])}>
            {text.dicen.suggest[name]}
          </Chip>
        );
      })}
    </div>
  );
}
