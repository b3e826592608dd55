import { FACES, itemAt, seatBit } from "@dice-night/engine";
import { offerIn, tellsItsDice } from "@dice-night/engine/scorers/ten-thousand";
import {
  bustChance,
  handSize,
  isOnBoard,
  leastStay,
  type Offer,
  type TenThousandPosition,
  tenThousand,
} from "@dice-night/engine/ten-thousand";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Stress } from "../../../ui/dice/box.tsx";
import { DiceRow } from "../../../ui/dice/dice.tsx";
import { catchSecondTap } from "../../../ui/input/double-tap.ts";
import { EntryBox } from "../../kit/pad/entry-box.tsx";
import { Keypad } from "../../kit/pad/keypad.tsx";
import { shortNameOf } from "../../kit/pad/names.ts";
import type { PanelProps } from "../../kit/pad/pad-ui.ts";
import { chooseTyping, types } from "../../kit/pad/typing.ts";
import { briefly } from "../../kit/sides.ts";
import { DiceKeys } from "./dice-keys.tsx";
import { neededToPass } from "./needs.ts";
import { Referee } from "./referee.tsx";
import {
  diceIn,
  entryOf,
  erased,
  type TurnDraft,
  turnOf,
  typedIn,
  withDie,
  withNextRoll,
  withPart,
} from "./turn-draft.ts";

type Props = PanelProps<TenThousandPosition, TurnDraft>;

function Inheritance({ position: { rules }, draft, setDraft, offer }: Props & { offer: Offer }) {
  const { points, diceLeft } = offer;

  function inherit() {
    catchSecondTap();
    setDraft({ ...draft, inherits: diceLeft });
  }

  return (
    <Button look="even" keys="I" onPress={inherit}>
      {tellsItsDice(rules, offer) ? text.pad.inherit(points, diceLeft) : text.tenThousand.inheritPoints(points)}
    </Button>
  );
}

/** After a typed turn the pad cannot know how many dice were left. It asks, and does without an answer. */
function InheritedDice({ position, draft, setDraft }: Props) {
  const { points } = turnOf(position, draft);
  return (
    <>
      <p>{text.pad.howManyDice}</p>
      {FACES.slice(0, handSize(position.rules) - 1).map((count) => (
        <button
          key={count}
          type="button"
          class="button"
          aria-label={text.pad.inherit(points, count)}
          onClick={() => setDraft({ ...draft, inherits: count })}
        >
          {count}
        </button>
      ))}
    </>
  );
}

/** The one thing that matters most at this point of the turn. */
function Hint({ position, players, side, draft, isTyping }: Props & { isTyping: boolean }) {
  const { rules } = position;
  const { stakes } = text.tenThousand;
  const { points, hasDeadDice, inHand, wins } = turnOf(position, draft);
  if (hasDeadDice) return text.pad.mustScore;
  if (wins) return text.tenThousand.fiveOnes(briefly(side));
  const onBoard = isOnBoard(position, side.seat);
  const toPass = neededToPass(position, side.seat);
  const lacking = (toPass?.more ?? leastStay(rules, onBoard)) - points;
  const need = toPass
    ? stakes.needsToPass(lacking, briefly(itemAt(players, toPass.leader)))
    : stakes[onBoard ? "stay" : "open"](lacking);
  const hasDice = points > 0 && inHand !== undefined;
  const dice =
    inHand === handSize(rules) ? text.pad.allBack : inHand && text.pad.diceLeft(inHand, 1 - bustChance(rules, inHand));
  return (
    <>
      {points === 0 && <span class="line">{isTyping ? text.pad.typeHow : text.pad.diceHow}</span>}
      {hasDice && <span class="line">{dice}</span>}
      {lacking > 0 && <Stress words={need} />}
    </>
  );
}

function Parts({ position, draft }: Props) {
  const { inherited, own } = turnOf(position, draft);
  const parts = inherited ? [String(inherited), ...own] : own;
  return parts.map((part, at) => (
    <Fragment key={at}>
      {at > 0 && "+"}
      {typeof part === "string" ? (
        <span class="figure">{text.format.number(Number(part))}</span>
      ) : (
        <DiceRow dice={part} />
      )}
    </Fragment>
  ));
}

export function TurnPanel(props: Props) {
  const { position, side, draft, correcting, setDraft, write } = props;
  const words = text.pad;
  const [isAsking, setAsking] = useState(false);
  const isTyping = types(tenThousand, true);
  const { points, inherited, inHand, hasScored, hasDeadDice, wins } = turnOf(position, draft);
  const isBegun = Boolean(draft.parts?.length || inherited);
  const offer = !isBegun && offerIn(position);

  function pressOf(face: number) {
    const next = withDie(position, draft, face);
    return next && (() => setDraft(next));
  }

  const tools = (
    <>
      <Button onPress={!hasDeadDice && (() => chooseTyping(tenThousand, !isTyping))}>
        {isTyping ? words.tapDice : words.typePoints}
      </Button>
      <Button onPress={() => setAsking(true)}>{words.settle}</Button>
    </>
  );
  const actions = (
    <>
      <Button look="large danger" keys="X" onPress={() => write({ seat: side.seat, points: 0 }, { back: draft })}>
        {words.bust}
      </Button>
      {!isTyping && (
        <Button
          look="large"
          keys="R"
          onPress={diceIn(draft).length > 0 && !hasDeadDice && !wins && (() => setDraft(withNextRoll(draft)))}
        >
          {words.nextRoll}
        </Button>
      )}
      <Button
        look="large primary"
        keys="Enter S"
        onPress={hasScored && !hasDeadDice && (() => write(entryOf(position, side.seat, draft)))}
      >
        {wins ? words.wins : words.bank}
      </Button>
    </>
  );
  return (
    <EntryBox
      title={correcting ?? words.turnOf(shortNameOf(side))}
      figure={text.format.number(points)}
      tools={tools}
      onErase={isBegun && (() => setDraft(erased(draft)))}
      actions={actions}
    >
      <div class="entry-felt">
        {offer ? (
          <Inheritance {...props} offer={offer} />
        ) : inherited && !inHand && !draft.parts?.length ? (
          <InheritedDice {...props} />
        ) : (
          <>
            <Parts {...props} />
            <p>
              <Hint {...props} isTyping={isTyping} />
            </p>
          </>
        )}
      </div>
      {isTyping ? (
        <Keypad typed={typedIn(draft)} extras={["00", "50"]} onType={(typed) => setDraft(withPart(draft, typed))} />
      ) : (
        <DiceKeys pressOf={pressOf} />
      )}
      {isAsking && (
        <Referee
          {...props}
          position={{ ...position, seat: side.seat, toMove: seatBit(side.seat) }}
          onClose={() => setAsking(false)}
        />
      )}
    </EntryBox>
  );
}
