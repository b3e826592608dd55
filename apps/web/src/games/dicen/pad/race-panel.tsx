import { dicen } from "@dice-night/engine/dicen";
import { MAX_POINTS } from "@dice-night/engine/sheet";
import { text } from "../../../text/index.ts";
import { Button, OfferedButton } from "../../../ui/controls/button.tsx";
import { useTicks } from "../../../ui/hooks.ts";
import { EntryBox } from "../../kit/pad/entry-box.tsx";
import { Keypad } from "../../kit/pad/keypad.tsx";
import { shortNameOf } from "../../kit/pad/names.ts";
import { namedSides } from "../../kit/sides.ts";
import type { RoundProps } from "./round-draft.ts";

const TICK_MS = 100;

const elapsedSince = (startedAt: number): number => Math.min(MAX_POINTS, Math.max(1, Date.now() - startedAt));

function Stopwatch({ startedAt }: { startedAt: number }) {
  useTicks(TICK_MS);
  return (
    <p class="race-key well figure" role="timer">
      {text.format.seconds(elapsedSince(startedAt))}
    </p>
  );
}

/** Sides that roll in turn or at once share one count or stopwatch. */
const isSharedBy = ({ position: { rules, sides } }: RoundProps): boolean =>
  sides.length > 1 && (rules.goal === "timeAttack" || rules.turns !== "whole");

const goesOnAfter = (props: RoundProps): boolean => isSharedBy(props) && props.due.length > 1;

function TypedResult(props: RoundProps) {
  const {
    position: { rules },
    side,
    draft,
    correcting,
    setDraft,
    write,
  } = props;
  const words = text.pad;
  const { typed = "" } = draft;
  const isTimed = rules.goal === "timeAttack";
  const mark = text.format.estimate(0.5).replace(/\d/g, "");
  const points = Math.round(Number(`0${typed.replace(mark, ".")}`) * (isTimed ? 1000 : 1));
  const running = { ...draft, seat: undefined, typed: undefined };
  const drafts = { next: goesOnAfter(props) ? running : {}, back: running };
  const back = !correcting && (() => setDraft(running));
  return (
    <EntryBox
      title={correcting ?? (isTimed ? words.secondsOf : words.throwsOf)(shortNameOf(side))}
      figure={typed || "0"}
      tools={<OfferedButton onPress={back}>{isTimed ? words.useStopwatch : words.useCounter}</OfferedButton>}
      onErase={typed !== "" && (() => setDraft({ ...draft, typed: typed.slice(0, -1) }))}
      actions={
        <Button
          look="large primary"
          keys="Enter"
          onPress={points > 0 && (() => write({ seat: side.seat, points }, drafts))}
        >
          {words.write}
        </Button>
      }
    >
      <Keypad typed={typed} extras={isTimed ? [mark] : []} onType={(more) => setDraft({ ...draft, typed: more })} />
    </EntryBox>
  );
}

/** GO GO and Time Attack: one count or stopwatch for the table, which each side stops for itself. */
export function RacePanel(props: RoundProps) {
  const { position, players, side, due, draft, correcting, setDraft, write } = props;
  if (correcting || draft.typed !== undefined) return <TypedResult {...props} />;
  const words = text.pad;
  const { throws = 0, startedAt } = draft;
  const isTimed = position.rules.goal === "timeAttack";
  const isShared = isSharedBy(props);
  const isBegun = isTimed ? startedAt !== undefined : throws > 0;

  function finish(seat: number) {
    const points = isTimed ? elapsedSince(startedAt ?? 0) : throws;
    write({ seat, points }, { next: goesOnAfter(props) ? draft : {}, back: draft });
  }

  const tools = (
    <>
      <Button onPress={() => setDraft({ ...draft, typed: "" })}>{words.typeResult}</Button>
      <Button onPress={isBegun && (() => setDraft({ seat: draft.seat }))}>{words.reset}</Button>
    </>
  );
  // Those who have cleared keep their place, so that no button moves under the finger of the next.
  const racers = isShared ? namedSides(dicen.setup(position.rules), players) : [side];
  const finishers = racers.map((each) => (
    <Button
      key={each.seat}
      look="large even"
      detail={words.cleared}
      onPress={isBegun && due.some(({ seat }) => seat === each.seat) && (() => finish(each.seat))}
    >
      <bdi class="line clip">{shortNameOf(each)}</bdi>
    </Button>
  ));
  return (
    <EntryBox
      title={
        isShared
          ? isTimed
            ? words.allTimed
            : words.allThrow
          : (isTimed ? words.secondsOf : words.throwsOf)(shortNameOf(side))
      }
      figure={isTimed ? "" : text.format.number(throws)}
      tools={tools}
      onErase={isTimed ? undefined : throws > 0 && (() => setDraft({ ...draft, throws: throws - 1 }))}
      actions={
        <div class="finishers" style={{ "--across": racers.length === 4 ? 2 : Math.min(3, racers.length) }}>
          {finishers}
        </div>
      }
    >
      {isTimed && startedAt !== undefined ? (
        <Stopwatch startedAt={startedAt} />
      ) : (
        <Button
          look="primary race-key"
          keys="Space"
          detail={!isTimed && isShared && words.oncePerLap}
          onPress={() => setDraft(isTimed ? { ...draft, startedAt: Date.now() } : { ...draft, throws: throws + 1 })}
        >
          {isTimed ? words.startStopwatch : words.countThrow}
        </Button>
      )}
    </EntryBox>
  );
}
